package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.
)

var constants = map[string]Mem{}

// constant declares read-only words, the first time that a name is asked for.
func constant(name string, words ...uint64) Mem {
	if _, ok := constants[name]; !ok {
		constants[name] = GLOBL(name, RODATA|NOPTR)
		for i, word := range words {
			DATA(8*i, U64(word))
		}
	}
	return constants[name]
}

func allOnes() Mem { return constant("allOnes", ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)) }

var labels int

// label makes a name unique, since the same code is inlined many times.
func label(name string) LabelRef {
	labels++
	return LabelRef(fmt.Sprintf("%s%d", name, labels))
}

func mark(at LabelRef) { Label(string(at)) }

// vector gives the result of an instruction a new register.
func vector(instruction func(...Op), operands ...Op) VecVirtual {
	result := YMM()
	instruction(append(operands, result)...)
	return result
}

func load(from Op) VecVirtual   { r := YMM(); VMOVDQU(from, r); return r }
func and(a, b Op) VecVirtual    { r := YMM(); VPAND(a, b, r); return r }
func or(a, b Op) VecVirtual     { r := YMM(); VPOR(a, b, r); return r }
func xor(a, b Op) VecVirtual    { r := YMM(); VPXOR(a, b, r); return r }
func andNot(a, b Op) VecVirtual { r := YMM(); VPANDN(a, b, r); return r }

func shiftUp(v, by Op) VecVirtual   { return vector(VPSLLVQ, by, v) }
func shiftDown(v, by Op) VecVirtual { return vector(VPSRLVQ, by, v) }
func spread(word Op) VecVirtual     { return vector(VPBROADCASTQ, word) }

// acrossLanes combines the four lanes, and leaves the result in each.
func acrossLanes(combine func(a, b Op) VecVirtual, v VecVirtual) VecVirtual {
	swapped := YMM()
	v = combine(v, vector(VPSHUFD, U8(0x4e), v))
	VPERM2I128(U8(1), v, v, swapped)
	return combine(v, swapped)
}

func firstLane(v VecVirtual) GPVirtual {
	word := GP64()
	VMOVQ(v.AsX(), word)
	return word
}

// scalar gives the result of a two-operand instruction, such as MOVQ or POPCNTQ, a new register.
func scalar(instruction func(from, to Op), from Op) GPVirtual {
	result := GP64()
	instruction(from, result)
	return result
}

func argument(name string) Mem {
	component, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return component.Addr
}

func finish(result Register) {
	if result != nil {
		Store(result, ReturnIndex(0))
	}
	VZEROUPPER()
	RET()
}
