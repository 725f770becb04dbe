// Package hosttest tests the real binary as its host uses it: flags, commands, certificates and limits.
package hosttest
