; The characters that have no sign to stand for them in the source.

BACKSPACE       = 8
LINE_FEED       = 10
FORM_FEED       = 12
CARRIAGE_RETURN = 13
ESCAPE          = 27
QUOTE           = '"'
BACKSLASH       = $5C
ASCII_END       = 128

LOWER_CASE_BIT  = $20
