; Colours, PLOT, DRAW and CIRCLE, and the functions that read the screen.

.include "dialects/sinclair/spectrum/spectrum.inc"

.segment "CODE"

; INK number, and its kin, as a statement
.proc translateColour
        txa
        pha
        emitCall useUpper
        pla
        jsr translateColourValue
        emitLastCall keepColours
.endproc

; out:      C set if `token` began a colour, for this statement only
.proc translateColourItem
        lda token
        unlessBetween TOKEN_INK, TOKEN_OVER, other
        pha
        jsr nextToken
        pla
        jsr translateColourValue
        sec
        rts
other:  clc
        rts
.endproc

; in:       A = the colour's keyword
.proc translateColourValue
        pha
        jsr translateNumber
        emitCall toWholeByte
        pla
        sec
        sbc #TOKEN_INK
        tax
        emitWithX OPCODE_LDX_IMMEDIATE
        emitLastCall setColour
.endproc

; BORDER colour
.proc border
        jsr toWholeByte
        jmp setBorder
.endproc

; [colour;]... x, y
.proc translateColoursAndPair
        emitCall takeInkOnly
next:   jsr translateColourItem
        jcc translatePair
        lda token
        cmp #','
        beq separated
        cmp #';'
        jne failSyntax
separated:
        jsr nextToken
        jmp next
.endproc

; , number: the one before it is set aside
.proc translateThird
        emitCall pushLeft
        expect ','
        jmp translateNumber
.endproc

; PLOT x, y
.proc translatePlot
        jsr translateColoursAndPair
        emitCall takePair
        emitLastCall plotPoint
.endproc

; DRAW x, y[, angle]
.proc translateDraw
        jsr translateColoursAndPair
        lda token
        cmp #','
        beq arc
        emitCall loadLine
        emitLastCall drawLine
arc:    jsr translateThird
        emitLastCall drawArc
.endproc

; CIRCLE x, y, radius
.proc translateCircle
        jsr translateColoursAndPair
        jsr translateThird
        emitLastCall circle
.endproc

.proc circle
        jsr absolute
        jsr toWholeByte
        sta radius
        jsr popLeft
        jsr takePair
        jmp drawCircle
.endproc

; out:      X = the number last set aside, A = left
; raises:   out of range, unless both round to bytes
.proc takePair
        jsr toWholeByte
        pha
        jsr popWholeByte
        tax
        pla
        rts
.endproc

; lineX = the number last set aside, lineY = left
; raises:   out of range
.proc loadLine
        jsr toNearest
        bne outside
        copyWord left+INTEGER, lineY
        jsr popLeft
        jsr toNearest
        bne outside
        copyWord left+INTEGER, lineX
        rts
outside:
        jmp raiseOutOfRange
.endproc

; POINT (x, y)
.proc pointAt
        jsr takePair
        jsr readPoint
        jmp loadByte
.endproc

; out:      cell, for the row last set aside and the column left
; raises:   out of range
.proc takeCell
        jsr takePair
        cpx #ROWS
        bcs outside
        cmp #COLUMNS
        jcc pointAtCell
outside:
        jmp raiseOutOfRange
.endproc

; ATTR (row, column)
.proc attributeAt
        jsr takeCell
        jsr readAttribute
        jmp loadByte
.endproc

; SCREEN$ (row, column)
.proc characterAt
        jsr takeCell
        jsr readCharacter
        jcs singleCode
        jmp emptyString
.endproc
