; The polynomials behind the functions, and their evaluation in 40-bit fractions.
;
; Each argument is scaled to fill a fraction, which makes the higher coefficients tiny: their leading bytes are
; zero, so most steps of Horner's rule multiply by only two to four bytes.

.include "numbers/workspace.inc"

.segment "ZEROPAGE"
term:           .res 1          ; the offset of a coefficient in `polynomials`
termsLeft:      .res 1
termFlip:       .res 1          ; $FF while the argument counts as negative, else 0

.segment "CODE"

; Evaluates v * P(-v^2), which keeps its precision however small v is.
; in:       left = v, unrounded; A = the exponent that makes a fraction of it; X = the offset of P
; out:      left, unrounded
; clobbers: A, X, Y, right, scratch
.proc oddPolynomial
        jsr evenPolynomial
        jsr restoreLeft
        jsr multiplyFractions
        jsr takeProduct
        jmp normalize
.endproc

; Evaluates P(-v^2).
; in:       left = v, unrounded; A = the exponent that makes a fraction of it; X = the offset of P
; out:      the fraction of right; saved = v
; clobbers: A, X, Y, left, scratch
.proc evenPolynomial
        stx term
        tax
        jsr saveLeft
        txa
        jsr denormalize
        jsr squareFraction
        jsr takeProduct
        ldx term
        lda #$FF
        fallInto evaluatePolynomial
.endproc

; Horner's rule. Each coefficient outweighs all the terms after it, so no step goes below zero.
; in:       the fraction of left; A = $FF to take it as negative, else 0; X = the polynomial's offset
; out:      the fraction of right
; clobbers: A, X, Y, scratch
.proc evaluatePolynomial
        sta termFlip
        lda polynomials,x
        sta termsLeft
        inx
        .repeat FRACTION_SIZE, byte
        lda polynomials+byte,x
        sta right+MANTISSA+byte
        .endrepeat
        stx term
nextTerm:
        jsr multiplyFractions
        clc
        lda term
        adc #FRACTION_SIZE
        sta term
        tax
        lda termFlip
        asl a                   ; to subtract, add the inverted bits and 1
        .repeat FRACTION_SIZE, byte
        lda product+4-byte
        eor termFlip
        adc polynomials+4-byte,x
        sta right+GUARD-byte
        .endrepeat
        dec termsLeft
        bne nextTerm
        rts
.endproc

.segment "RODATA"

; Each is its degree, then its coefficients as fractions, the highest first.
; "Interpolates" means: agrees with the function at the Chebyshev nodes of the interval from 0 to 1.
polynomials:

; Interpolates sin(v pi/4) / v, as a function of v^2.
SINE_TERMS = <(* - polynomials)
        .byte 4
        .byte $00, $00, $05, $2F, $21
        .byte $00, $02, $65, $95, $3B
        .byte $00, $A3, $35, $DD, $64
        .byte $14, $AB, $BC, $E5, $6B
        .byte $C9, $0F, $DA, $A2, $1E

; Interpolates cos(v pi/4), as a function of v^2.
COSINE_TERMS = <(* - polynomials)
        .byte 4
        .byte $00, $00, $3B, $38, $5D
        .byte $00, $15, $5C, $57, $91
        .byte $04, $0F, $07, $70, $5B
        .byte $4E, $F4, $F3, $1C, $C5
        .byte $FF, $FF, $FF, $FF, $CC

; Taylor's series of atan(u) / u, in (8u)^2: coefficient k is 1 / (2k + 1) / 64^k, and 1 is cut to fit.
ARCTANGENT_TERMS = <(* - polynomials)
        .byte 3
        .byte $00, $00, $09, $24, $92
        .byte $00, $03, $33, $33, $33
        .byte $01, $55, $55, $55, $55
        .byte $FF, $FF, $FF, $FF, $FF

; Taylor's series of 4 log2(1 + z) / z, in 64z: coefficient k is 4 / ln 2 / (k + 1) / 64^k. The whole part of
; the last, 5, is left to the caller.
LOGARITHM_TERMS = <(* - polynomials)
        .byte 5
        .byte $00, $00, $00, $03, $D9
        .byte $00, $00, $01, $27, $77
        .byte $00, $00, $5C, $55, $1E
        .byte $00, $1E, $C7, $09, $DC
        .byte $0B, $8A, $A3, $B2, $96
        .byte $C5, $51, $D9, $4A, $E1

; Interpolates 2^(v/32) / 2.
EXPONENTIAL_TERMS = <(* - polynomials)
        .byte 4
        .byte $00, $00, $00, $13, $EA
        .byte $00, $00, $0E, $35, $54
        .byte $00, $07, $AF, $EF, $91
        .byte $02, $C5, $C8, $5F, $DD
        .byte $80, $00, $00, $00, $00
