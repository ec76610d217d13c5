// Package harness is the worker's side of the protocol in docs/architecture.md.
//
// A panic is left to end the process: the judge reads its cause and its stack from standard error.
package harness

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
)

var requests, prints, replies = os.Stdin, os.Stdout, os.Stderr

func init() {
	os.Stdin, _ = os.Open(os.DevNull)
	os.Stderr = os.Stdout
	debug.SetMaxStack(128 << 20)
}

// Print stands in for the built-in print and println.
func Print(values []any, end string) {
	fmt.Fprint(prints, strings.TrimSuffix(fmt.Sprintln(values...), "\n"), end)
}

// written is a list of answers that are plain data already.
type written []any

// Feed calls a method once for each element, with no reflection inside the loop.
func Feed[A, R any](method func(A) R, fed any) any {
	elements := as(reflect.TypeOf([]A{}), fed).Interface().([]A)
	answers := make([]R, len(elements))
	if reflect.TypeOf(answers).Elem().Kind() == reflect.Slice { // A later call may change a slice.
		copies := make(written, len(elements))
		for i, element := range elements {
			copies[i] = asData(reflect.ValueOf(method(element)))
		}
		return copies
	}
	for i, element := range elements {
		answers[i] = method(element)
	}
	return answers
}

// Serve answers requests until the judge goes. `feed` is nil unless `callee` is a constructor.
// `board` is the place of the parameter that is a board of letters, or -1.
func Serve(form string, callee any, feed func(made, fed any) any, board int, names ...string) {
	function := reflect.ValueOf(callee)
	serve(func() string {
		mustTake(function, len(names))
		rows := board >= 0 && function.Type().In(board) == reflect.TypeOf([]string{})
		return fmt.Sprintf("%s,\"rows\":%t", form, rows)
	}, func(input []any, repeats int) any { return answer(function, feed, names, input, repeats) })
}

// Methods gives an object's method of this name, and the shape of what it returns.
type Methods = func(name string) (any, string)

// ServeOperations is Serve for a type whose inputs are lists of calls.
func ServeOperations(form string, constructor any, methodsOf func(made any) Methods) {
	serve(func() string { return form }, func(input []any, repeats int) any {
		names, given := input[0].([]any), input[1].([]any)
		answers := make([]any, len(names))
		for ; repeats > 0; repeats-- {
			methods := methodsOf(call(constructor, given[0].([]any))[0].Interface())
			for i := 1; i < len(names); i++ {
				method, returns := methods(names[i].(string))
				if returned := call(method, given[i].([]any)); returns != "void" && len(returned) > 0 {
					answers[i] = asData(returned[0])
				}
			}
		}
		return map[string]any{"value": answers}
	})
}

func call(callee any, input []any) []reflect.Value {
	function, given := reflect.ValueOf(callee), make([]reflect.Value, len(input))
	mustTake(function, len(input))
	for i, each := range input {
		given[i] = as(function.Type().In(i), each)
	}
	return function.Call(given)
}

func mustTake(function reflect.Value, count int) {
	if function.Type().NumIn() != count || function.Type().NumOut() > 1 {
		refuse("it takes or returns the wrong number of values")
	}
}

func serve(load func() string, answer func(input []any, repeats int) any) {
	lines := bufio.NewReaderSize(requests, 1<<16)
	lines.ReadBytes('\n')
	fmt.Fprintf(replies, "{\"form\":{%s}}\n", load())
	reply(map[string]any{"value": nil})
	for repeats := 1; ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			os.Exit(1)
		}
		if line[0] == 'r' {
			fmt.Sscanf(string(line), "repeat %d", &repeats)
			continue
		}
		if line[0] == 'v' {
			fmt.Sscanf(string(line), "variant %d %d", &steps, &Variant)
			continue
		}
		var batch [][]any
		json.Unmarshal(line, &batch)
		func() {
			if steps > 0 {
				defer surviveAPanic()
			}
			for _, input := range batch {
				stepsLeft = steps
				reply(answer(input, repeats))
			}
		}()
		repeats = 1
	}
}

// Variant is the one that is being tried, in a build that holds many.
var Variant, steps, stepsLeft int

// Step counts one step of a variant.
func Step() bool {
	if stepsLeft--; steps > 0 && stepsLeft < 0 {
		panic("out of steps")
	}
	return true
}

func surviveAPanic() {
	if cause := recover(); cause != nil {
		reply(map[string]any{"error": "runtime", "kind": fmt.Sprint(cause), "message": "", "frames": []int{}})
	}
}

func answer(function reflect.Value, feed func(made, fed any) any, names []string, input []any, repeats int) any {
	copies := func() (given []reflect.Value) {
		for i := range names {
			given = append(given, as(function.Type().In(i), input[i]))
		}
		return given
	}
	var given []reflect.Value
	var value any
	for ; repeats > 0; repeats-- {
		given = copies()
		if returned := function.Call(given); len(returned) > 0 {
			value = returned[0].Interface()
		}
		if feed != nil {
			value = feed(value, input[len(names)])
		}
	}
	changed := map[string]any{}
	for i, before := range copies() {
		if !reflect.DeepEqual(before.Interface(), given[i].Interface()) {
			changed[names[i]] = asData(given[i])
		}
	}
	return map[string]any{"value": asData(reflect.ValueOf(value)), "changed": changed}
}

func reply(message any) {
	text, _ := json.Marshal(message)
	prints.WriteString("\xff\x1e\xfe")
	replies.WriteString("\n" + string(text) + "\n")
}

func refuse(reason string) {
	message := "The function cannot be called as required: " + reason + "."
	reply(map[string]any{"error": "compile", "kind": "signature", "message": message, "frames": []any{}})
	os.Exit(1)
}

// as makes a fresh copy of JSON data, in whichever type the submission declares.
func as(wanted reflect.Type, data any) reflect.Value {
	kind := wanted.Kind()
	switch data := data.(type) {
	case string:
		if kind == reflect.Uint8 || kind == reflect.Int32 {
			return reflect.ValueOf(data[0]).Convert(wanted)
		}
		if wanted == reflect.TypeOf([]string{}) {
			return reflect.ValueOf(strings.Split(data, ""))
		}
	case []any:
		if kind == reflect.String {
			return reflect.ValueOf(fmt.Sprint(data...))
		}
		if kind == reflect.Slice {
			items := reflect.MakeSlice(wanted, len(data), len(data))
			for i, item := range data {
				items.Index(i).Set(as(wanted.Elem(), item))
			}
			return items
		}
		// A cell may be an array or a struct, whose fields need not be exported.
		if cell := reflect.New(wanted).Elem(); isPair(cell) && len(data) == 2 {
			for i, item := range data {
				part := partOf(cell, i)
				reflect.NewAt(part.Type(), part.Addr().UnsafePointer()).Elem().Set(as(part.Type(), item))
			}
			return cell
		}
	}
	if !reflect.TypeOf(data).ConvertibleTo(wanted) {
		refuse("a parameter has the type " + wanted.String())
	}
	return reflect.ValueOf(data).Convert(wanted)
}

func isPair(value reflect.Value) bool {
	kind := value.Kind()
	hasTwo := kind == reflect.Array && value.Len() == 2 || kind == reflect.Struct && value.NumField() == 2
	return hasTwo && partOf(value, 0).CanInt() && partOf(value, 1).CanInt()
}

func partOf(pair reflect.Value, i int) reflect.Value {
	if pair.Kind() == reflect.Array {
		return pair.Index(i)
	}
	return pair.Field(i)
}

// asData writes a nil slice as an empty list, and a byte as a letter.
func asData(value reflect.Value) any {
	switch {
	case !value.IsValid():
		return nil
	case value.Type() == reflect.TypeOf(written{}):
		return value.Interface()
	case isPair(value):
		return []int64{partOf(value, 0).Int(), partOf(value, 1).Int()}
	case value.Kind() == reflect.Uint8:
		return string(rune(value.Uint()))
	case value.Type() == reflect.TypeOf([]bool{}):
		return append([]bool{}, value.Interface().([]bool)...)
	case value.Kind() == reflect.Slice:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = asData(value.Index(i))
		}
		return items
	case value.CanInt() || value.CanUint() || value.Kind() == reflect.Bool || value.Kind() == reflect.String:
		return value.Interface()
	}
	return map[string]any{"object": "<" + value.Type().String() + ">"}
}
