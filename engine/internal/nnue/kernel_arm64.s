//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ROW_BYTES (const_Width*2)

// Every loop takes 32 values a turn, in V0 to V3, and counts the bytes done in R6.
#define SUMS [V0.H8, V1.H8, V2.H8, V3.H8]
#define OPERANDS [V4.H8, V5.H8, V6.H8, V7.H8]
#define APPLY(op) op V4.H8, V0.H8, V0.H8; op V5.H8, V1.H8, V1.H8; op V6.H8, V2.H8, V2.H8; op V7.H8, V3.H8, V3.H8
#define ZERO(a, b, c, d) VMOVI $0, a; VMOVI $0, b; VMOVI $0, c; VMOVI $0, d
#define REPEAT(label) ADD $64, R6; CMP $ROW_BYTES, R6; BLT label

TEXT ·addSub(SB), NOSPLIT, $0-32
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	MOVD ZR, R6

loop:
	VLD1.P 64(R1), SUMS
	VLD1.P 64(R2), OPERANDS
	APPLY(VADD)
	VLD1.P 64(R3), OPERANDS
	APPLY(VSUB)
	VST1.P SUMS, 64(R0)
	REPEAT(loop)
	RET

TEXT ·addSubSub(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	MOVD alsoSub+32(FP), R4
	MOVD ZR, R6

loop:
	VLD1.P 64(R1), SUMS
	VLD1.P 64(R2), OPERANDS
	APPLY(VADD)
	VLD1.P 64(R3), OPERANDS
	APPLY(VSUB)
	VLD1.P 64(R4), OPERANDS
	APPLY(VSUB)
	VST1.P SUMS, 64(R0)
	REPEAT(loop)
	RET

TEXT ·sumRows(SB), NOSPLIT, $0-32
	MOVD dst+0(FP), R0
	MOVD rows_base+8(FP), R1
	MOVD ZR, R6

columns:
	ZERO(V0.B16, V1.B16, V2.B16, V3.B16)
	MOVD rows_len+16(FP), R2

rows:
	SUBS $1, R2
	BLT  store
	MOVD (R1)(R2<<3), R3
	ADD  R6, R3
	VLD1 (R3), OPERANDS
	APPLY(VADD)
	B    rows

store:
	VST1.P SUMS, 64(R0)
	REPEAT(columns)
	RET

// Go's assembler lacks these instructions. Each takes register numbers, and works on 16-bit lanes.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SMAX(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMIN(m, n, d) ENCODE(0x4e606c00, m, n, d)
#define MUL16(m, n, d) ENCODE(0x4e609c00, m, n, d)
#define SMLAL(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2(m, n, d) ENCODE(0x4e608000, m, n, d)
#define SRSHR(bits, n, d) ENCODE(0x4f002400, 32-bits, n, d)

#define ROUND(v) SRSHR(const_fineBits, v, v); SMAX(24, v, v); SMIN(25, v, v)

TEXT ·roundWeights(SB), NOSPLIT, $0-8
	MOVD row+0(FP), R0
	MOVD $const_largestWeight, R4
	VDUP R4, V25.H8
	NEG  R4, R4
	VDUP R4, V24.H8
	MOVD ZR, R6

loop:
	VLD1   (R0), SUMS
	ROUND(0)
	ROUND(1)
	ROUND(2)
	ROUND(3)
	VST1.P SUMS, 64(R0)
	REPEAT(loop)
	RET

// The square is taken as (value times weight) times value, so that the first product fits 16 bits.
// V24 is zero, V25 is the clip, and V16 to V23 gather the products.
#define ACTIVATE(v) SMAX(24, v, v); SMIN(25, v, v); MUL16(v, v+4, v+4); SMLAL(v, v+4, v+16); SMLAL2(v, v+4, v+20)
#define SIDE(sums, weights) VLD1.P 64(sums), SUMS; VLD1.P 64(weights), OPERANDS; ACTIVATE(0); ACTIVATE(1); ACTIVATE(2); ACTIVATE(3)

TEXT ·activate(SB), NOSPLIT, $0-28
	MOVD  ours+0(FP), R0
	MOVD  theirs+8(FP), R1
	MOVD  weights+16(FP), R2
	ADD   $ROW_BYTES, R2, R3
	MOVD  $const_HiddenScale, R4
	VDUP  R4, V25.H8
	VMOVI $0, V24.B16
	ZERO(V16.B16, V17.B16, V18.B16, V19.B16)
	ZERO(V20.B16, V21.B16, V22.B16, V23.B16)
	MOVD  ZR, R6

loop:
	SIDE(R0, R2)
	SIDE(R1, R3)
	REPEAT(loop)
	VADD  V20.S4, V16.S4, V16.S4
	VADD  V21.S4, V17.S4, V17.S4
	VADD  V22.S4, V18.S4, V18.S4
	VADD  V23.S4, V19.S4, V19.S4
	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+24(FP)
	RET
