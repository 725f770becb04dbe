package view

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
)

func TestQRStrokesCoverExactlyTheDarkModules(t *testing.T) {
	code, err := qr.EncodeText("http://192.168.1.20:8080/r/abcdefghijkl", qr.Low)
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(qrStrokes(code), "M")[1:]
	if len(rows) != code.Size() {
		t.Fatalf("%d rows, want %d", len(rows), code.Size())
	}
	for y, row := range rows {
		x := 0
		for _, run := range regexp.MustCompile(`([hm])(\d+)`).FindAllStringSubmatch(row, -1) {
			length, _ := strconv.Atoi(run[2])
			for end := x + length; x < end; x++ {
				if code.Module(x, y) != (run[1] == "h") {
					t.Errorf("module %d,%d is wrong", x, y)
				}
			}
		}
		if x != code.Size() {
			t.Errorf("row %d has %d modules", y, x)
		}
	}
}
