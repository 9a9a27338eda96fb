#include "textflag.h"

// Every loop takes 32 floats a turn, in Y0 to Y3, or 8 where one register is enough.
#define EACH4(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)
#define ZERO(at, y) VXORPS y, y, y
#define LOAD_SI(at, y) VMOVUPS at(SI), y
#define LOAD_DI(at, y) VMOVUPS at(DI), y
#define STORE_DI(at, y) VMOVUPS y, at(DI)
#define ONE(y) MOVL $0x3f800000, AX; VMOVD AX, X15; VBROADCASTSS X15, y

#define MULTIPLY_ADD(at, y) VMOVUPS at(SI), Y4; VFMADD231PS at(DI), Y4, y
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ a_base+0(FP), SI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), DI
	EACH4(ZERO)

loop:
	SUBQ $32, CX
	JLT  done
	EACH4(MULTIPLY_ADD)
	ADDQ $128, SI
	ADDQ $128, DI
	JMP  loop

done:
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

#define ADD_SCALED(at, y) VFMADD231PS at(SI), Y4, y
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         src_base+24(FP), SI
	VBROADCASTSS scale+48(FP), Y4

loop:
	SUBQ $32, CX
	JLT  done
	EACH4(LOAD_DI)
	EACH4(ADD_SCALED)
	EACH4(STORE_DI)
	ADDQ $128, SI
	ADDQ $128, DI
	JMP  loop

done:
	VZEROUPPER
	RET

// In the row kernels R8 is the row list, R9 its length, R10 a row's bytes and BX the table.
#define ROW_ADDRESS MOVLQSX (R8)(DX*4), AX; IMULQ R10, AX; ADDQ BX, AX
#define ADD_ROW(at, y) VADDPS at(AX), y, y
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ table_base+24(FP), BX
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), R9
	LEAQ (CX*4), R10

columns:
	SUBQ $32, CX
	JLT  done
	EACH4(ZERO)
	MOVQ R9, DX

rows:
	DECQ DX
	JLT  store
	ROW_ADDRESS
	EACH4(ADD_ROW)
	JMP  rows

store:
	EACH4(STORE_DI)
	ADDQ $128, DI
	ADDQ $128, BX
	JMP  columns

done:
	VZEROUPPER
	RET

#define ADD_TO_ROW(at, y) VADDPS at(AX), y, Y4; VMOVUPS Y4, at(AX)
TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-72
	MOVQ table_base+0(FP), BX
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), R9
	LEAQ (CX*4), R10

columns:
	SUBQ $32, CX
	JLT  done
	EACH4(LOAD_SI)
	MOVQ R9, DX

rows:
	DECQ DX
	JLT  next
	ROW_ADDRESS
	EACH4(ADD_TO_ROW)
	JMP  rows

next:
	ADDQ $128, SI
	ADDQ $128, BX
	JMP  columns

done:
	VZEROUPPER
	RET

#define SQUARE_CLIP(at, y) VMAXPS at(SI), Y4, y; VMINPS Y5, y, y; VMULPS y, y, y
TEXT ·squareClipAVX2(SB), NOSPLIT, $0-48
	MOVQ   dst_base+0(FP), DI
	MOVQ   dst_len+8(FP), CX
	MOVQ   src_base+24(FP), SI
	VXORPS Y4, Y4, Y4
	ONE(Y5)

loop:
	SUBQ $32, CX
	JLT  done
	EACH4(SQUARE_CLIP)
	EACH4(STORE_DI)
	ADDQ $128, SI
	ADDQ $128, DI
	JMP  loop

done:
	VZEROUPPER
	RET

#define SLOPE(at, y) VMAXPS at(SI), Y4, y; VCMPPS $1, Y5, y, Y7; VANDPS Y7, y, y; VMULPS at(BX), y, y; VMULPS Y6, y, y
TEXT ·squareClipBackAVX2(SB), NOSPLIT, $0-76
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         src_base+24(FP), SI
	MOVQ         weights_base+48(FP), BX
	VBROADCASTSS scale+72(FP), Y6
	VADDPS       Y6, Y6, Y6
	VXORPS       Y4, Y4, Y4
	ONE(Y5)

loop:
	SUBQ $32, CX
	JLT  done
	EACH4(SLOPE)
	EACH4(STORE_DI)
	ADDQ $128, SI
	ADDQ $128, DI
	ADDQ $128, BX
	JMP  loop

done:
	VZEROUPPER
	RET

TEXT ·adamAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         gradients_base+24(FP), SI
	MOVQ         mean_base+48(FP), R8
	MOVQ         variance_base+72(FP), R9
	MOVQ         c+96(FP), AX
	VBROADCASTSS 0(AX), Y4    // meanKeep
	VBROADCASTSS 4(AX), Y5    // meanGain
	VBROADCASTSS 8(AX), Y6    // varianceKeep
	VBROADCASTSS 12(AX), Y7   // varianceGain
	VBROADCASTSS 16(AX), Y8   // rate
	VBROADCASTSS 20(AX), Y9   // epsilon
	VBROADCASTSS 24(AX), Y10  // shrink
	VBROADCASTSS 28(AX), Y11  // limit
	VXORPS       Y12, Y12, Y12
	VSUBPS       Y11, Y12, Y13

loop:
	SUBQ         $8, CX
	JLT          done
	VADDPS       (SI)(CX*4), Y9, Y0
	VMOVUPS      Y12, (SI)(CX*4)
	VMULPS       (R8)(CX*4), Y4, Y1
	VFMADD231PS  Y0, Y5, Y1
	VMOVUPS      Y1, (R8)(CX*4)
	VMULPS       Y0, Y0, Y0
	VMULPS       (R9)(CX*4), Y6, Y2
	VFMADD231PS  Y0, Y7, Y2
	VMOVUPS      Y2, (R9)(CX*4)
	VSQRTPS      Y2, Y2
	VADDPS       Y9, Y2, Y2
	VSUBPS       Y9, Y1, Y1
	VDIVPS       Y2, Y1, Y1
	VMULPS       (DI)(CX*4), Y10, Y3
	VFNMADD231PS Y1, Y8, Y3
	VMINPS       Y11, Y3, Y3
	VMAXPS       Y13, Y3, Y3
	VMOVUPS      Y3, (DI)(CX*4)
	JMP          loop

done:
	VZEROUPPER
	RET
