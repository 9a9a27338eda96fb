#include "textflag.h"

// A block of 64 floats fills Y0 to Y7.
#define EACH(OP) OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)
#define LOAD(at, reg) VMOVUPS at(DI), reg
#define STORE(at, reg) VMOVUPS reg, at(DI)
#define ADD_FROM_ROW(at, reg) VFMADD231PS at(SI)(AX*1), Y8, reg
#define ADD_TO_ROW(at, reg) VMOVUPS at(SI)(AX*1), Y9; VFMADD231PS reg, Y8, Y9; VMOVUPS Y9, at(SI)(AX*1)
#define MULTIPLY(at, sum) VMOVUPS at(DI)(R10*1), Y4; VFMADD231PS at(AX)(R10*1), Y4, sum

// ADD_LANES leaves the sum of Y0's lanes in X0.
#define ADD_LANES VEXTRACTF128 $1, Y0, X1; VADDPS X1, X0, X0; VMOVHLPS X0, X0, X1; VADDPS X1, X0, X0; VMOVSHDUP X0, X1; VADDSS X1, X0, X0

// NEXT_ROW puts row BX's offset in AX and its scale in Y8.
#define NEXT_ROW MOVWQZX (R8)(BX*2), AX; IMULQ DX, AX; VBROADCASTSS (R9)(BX*4), Y8

// func gatherAVX2(sum, table []float32, rows []uint16, scales []float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), DX
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), CX
	MOVQ scales_base+72(FP), R9
	TESTQ CX, CX
	JZ   done
	SHLQ $2, DX
	MOVQ DX, R10

block:
	EACH(LOAD)
	XORQ BX, BX

row:
	NEXT_ROW
	EACH(ADD_FROM_ROW)
	INCQ BX
	CMPQ BX, CX
	JB   row
	EACH(STORE)
	ADDQ $256, DI
	ADDQ $256, SI
	SUBQ $256, R10
	JG   block
	VZEROUPPER

done:
	RET

// func scatterAVX2(dense, table []float32, rows []uint16, scales []float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-96
	MOVQ dense_base+0(FP), DI
	MOVQ dense_len+8(FP), DX
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), CX
	MOVQ scales_base+72(FP), R9
	TESTQ CX, CX
	JZ   done
	SHLQ $2, DX
	MOVQ DX, R10

block:
	EACH(LOAD)
	XORQ BX, BX

row:
	NEXT_ROW
	EACH(ADD_TO_ROW)
	INCQ BX
	CMPQ BX, CX
	JB   row
	ADDQ $256, DI
	ADDQ $256, SI
	SUBQ $256, R10
	JG   block
	VZEROUPPER

done:
	RET

// func dotsAVX2(dense, table []float32, rows []uint16, out []float32)
TEXT ·dotsAVX2(SB), NOSPLIT, $0-96
	MOVQ dense_base+0(FP), DI
	MOVQ dense_len+8(FP), DX
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), CX
	MOVQ out_base+72(FP), R9
	TESTQ CX, CX
	JZ   done
	SHLQ $2, DX

row:
	MOVWQZX (R8), BX
	MOVQ    BX, AX
	IMULQ   DX, AX
	ADDQ    SI, AX
	VXORPS  Y0, Y0, Y0
	VXORPS  Y1, Y1, Y1
	VXORPS  Y2, Y2, Y2
	VXORPS  Y3, Y3, Y3
	XORQ    R10, R10

lanes:
	MULTIPLY(0, Y0)
	MULTIPLY(32, Y1)
	MULTIPLY(64, Y2)
	MULTIPLY(96, Y3)
	SUBQ   $-128, R10
	CMPQ   R10, DX
	JB     lanes
	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	ADD_LANES
	VMOVSS X0, (R9)(BX*4)
	ADDQ   $2, R8
	DECQ   CX
	JNZ    row
	VZEROUPPER

done:
	RET

// func rectifiedDotAVX2(dense, weights []float32) float32
TEXT ·rectifiedDotAVX2(SB), NOSPLIT, $0-52
	MOVQ   dense_base+0(FP), DI
	MOVQ   dense_len+8(FP), CX
	MOVQ   weights_base+24(FP), SI
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2

lanes:
	VMAXPS      (DI), Y2, Y3
	VMAXPS      32(DI), Y2, Y4
	VFMADD231PS (SI), Y3, Y0
	VFMADD231PS 32(SI), Y4, Y1
	ADDQ        $64, DI
	ADDQ        $64, SI
	SUBQ        $16, CX
	JG          lanes
	VADDPS      Y1, Y0, Y0
	ADD_LANES
	VMOVSS      X0, ret+48(FP)
	VZEROUPPER
	RET
