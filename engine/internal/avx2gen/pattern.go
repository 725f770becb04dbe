package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.

	"github.com/banmen/banmen/engine/ai/pattern"
)

const indicesSize = 2 * len(pattern.Indices{})

func patternKernels() {
	TEXT("indexAVX2", NOSPLIT, "func(own, opp uint64, rows, indices *byte)")
	storeIndices(Mem{Base: scalar(MOVQ, argument("indices"))})
	finish(nil)

	// Plain loads beat VPGATHERDD on most processors.
	TEXT("sumAVX2", NOSPLIT, "func(own, opp uint64, rows, weights *byte) int")
	indices, weights := AllocLocal(indicesSize), scalar(MOVQ, argument("weights"))
	storeIndices(indices)
	var sums [4]GPVirtual
	for feature, offset := range pattern.Offsets() {
		index := scalar(MOVWQZX, indices.Offset(2*feature))
		weight := scalar(MOVWQSX, Mem{Base: weights, Index: index, Scale: 2, Disp: 2 * offset})
		if feature < len(sums) {
			sums[feature] = weight
		} else {
			ADDQ(weight, sums[feature%len(sums)])
		}
	}
	ADDQ(sums[1], sums[0])
	ADDQ(sums[3], sums[2])
	ADDQ(sums[2], sums[0])
	finish(sums[0])
}

// storeIndices adds up what each row of the board contributes: once for an own disc, twice for the opponent's.
func storeIndices(out Mem) {
	rows := scalar(MOVQ, argument("rows"))
	var sums [2][indicesSize / 32]VecVirtual
	for side, name := range []string{"own", "opp"} {
		discs := scalar(MOVQ, argument(name))
		for row := range 8 {
			offset := scalar(MOVBQZX, discs.As8())
			SHRQ(U8(8), discs)
			IMUL3Q(U8(indicesSize), offset, offset)
			for part, sum := range sums[side] {
				share := Mem{Base: rows, Index: offset, Scale: 1, Disp: 256*indicesSize*row + 32*part}
				if sum == nil {
					sums[side][part] = load(share)
				} else {
					VPADDW(share, sum, sum)
				}
			}
		}
	}
	for part, opp := range sums[1] {
		VMOVDQU(vector(VPADDW, opp, vector(VPADDW, opp, sums[0][part])), out.Offset(32*part))
	}
}
