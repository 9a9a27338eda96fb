//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ROW_BYTES (const_Width*2)

// Every loop takes 64 values a turn, at byte offset CX.
#define EACH4(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)
#define REPEAT(label) ADDQ $128, CX; CMPQ CX, $ROW_BYTES; JLT label
#define ZERO(at, y) VPXOR y, y, y
#define LOAD(at, y) VMOVDQU at(SI)(CX*1), y
#define ADD(at, y) VPADDW at(AX)(CX*1), y, y
#define SUB(at, y) VPSUBW at(BX)(CX*1), y, y
#define ALSO_SUB(at, y) VPSUBW at(DX)(CX*1), y, y
#define STORE(at, y) VMOVDQU y, at(DI)(CX*1)

TEXT ·addSubAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), AX
	MOVQ sub+24(FP), BX
	XORQ CX, CX

loop:
	EACH4(LOAD)
	EACH4(ADD)
	EACH4(SUB)
	EACH4(STORE)
	REPEAT(loop)
	VZEROUPPER
	RET

TEXT ·addSubSubAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), AX
	MOVQ sub+24(FP), BX
	MOVQ alsoSub+32(FP), DX
	XORQ CX, CX

loop:
	EACH4(LOAD)
	EACH4(ADD)
	EACH4(SUB)
	EACH4(ALSO_SUB)
	EACH4(STORE)
	REPEAT(loop)
	VZEROUPPER
	RET

TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ rows_base+8(FP), SI
	XORQ CX, CX

columns:
	EACH4(ZERO)
	MOVQ rows_len+16(FP), DX

rows:
	DECQ DX
	JLT  store
	MOVQ (SI)(DX*8), AX
	EACH4(ADD)
	JMP  rows

store:
	EACH4(STORE)
	REPEAT(columns)
	VZEROUPPER
	RET

#define BROADCAST(value, y) MOVL $(value), CX; VMOVD CX, X8; VPBROADCASTW X8, y

// This multiplication shifts right by 15 and rounds.
#define ROUND(at, y) VPMULHRSW at(DI)(CX*1), Y4, y; VPMINSW Y5, y, y; VPMAXSW Y6, y, y

TEXT ·roundWeightsAVX2(SB), NOSPLIT, $0-8
	MOVQ row+0(FP), DI
	BROADCAST(1<<(15-const_fineBits), Y4)
	BROADCAST(const_largestWeight, Y5)
	BROADCAST(-const_largestWeight, Y6)
	XORQ CX, CX

loop:
	EACH4(ROUND)
	EACH4(STORE)
	REPEAT(loop)
	VZEROUPPER
	RET

// The square is taken as (value times weight) times value, so that the first product fits 16 bits.
#define ACTIVATE(sums, weights, y) VPMAXSW sums, Y4, Y6; VPMINSW Y5, Y6, Y6; VPMULLW weights, Y6, Y7; VPMADDWD Y6, Y7, Y7; VPADDD Y7, y, y
#define OURS(at, y) ACTIVATE(at(SI)(CX*1), at(AX)(CX*1), y)
#define THEIRS(at, y) ACTIVATE(at(DI)(CX*1), at(BX)(CX*1), y)

TEXT ·activateAVX2(SB), NOSPLIT, $0-28
	MOVQ         ours+0(FP), SI
	MOVQ         theirs+8(FP), DI
	MOVQ         weights+16(FP), AX
	LEAQ         ROW_BYTES(AX), BX
	BROADCAST(const_HiddenScale, Y5)
	VPXOR        Y4, Y4, Y4
	EACH4(ZERO)
	XORQ         CX, CX

loop:
	EACH4(OURS)
	EACH4(THEIRS)
	REPEAT(loop)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+24(FP)
	VZEROUPPER
	RET
