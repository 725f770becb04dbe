package lookalike

import "testing"

func TestNamesThatLookAlikeShareAKeyAndOthersDoNot(t *testing.T) {
	groups := [][]string{
		{"Aki", "aki", "AKI", "Ａｋｉ", "Аkі", "A k i", "A\u200bki", "Aki\u3164", "𝐀𝐤𝐢", "Akl", "Ak1"},
		{"Akio", "Aki0"},
		{"Mia", "mia", "rnia", "MIA"},
		{"val", "νal", "VAL"},
		{"Иван", "ИВАН", "иван"},
		{"ape", "аре"},
		{"カトリ", "ｶﾄﾘ", "かとり", "力卜リ", "カトり"},
		{"ガトリ", "ｶﾞﾄﾘ", "カ\u3099トリ", "がとり"},
		{"ローマ", "口一マ", "ろーま"},
		{"山田 太郎", "山田太郎", "山田　太郎"},
		{"山田次郎"},
		{"葛飾", "葛\U000E0100飾"},
		{"José", "Jose\u0301", "JOSÉ"},
		{"Jose"},
	}
	seen := map[string]string{}
	for _, group := range groups {
		key := Key(group[0])
		if other, taken := seen[key]; taken {
			t.Errorf("%q is taken for %q", group[0], other)
		}
		seen[key] = group[0]
		for _, name := range group[1:] {
			if Key(name) != key {
				t.Errorf("%q is %q, but %q is %q", name, Key(name), group[0], key)
			}
		}
	}
}
