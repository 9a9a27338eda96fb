package main

import "testing"

func TestAMissThatAFamilySharesPullsLessThanALoneOne(t *testing.T) {
	missing := func(miss, forWhite float32) guess {
		return guess{chances: bySquash{0.5, 0.5}, miss: bySquash{miss, miss}, forWhite: forWhite}
	}
	pull := func(family ...guess) float32 { return family[0].slope(sharedMiss(family)) }
	tooHigh := missing(0.05, 1)
	lone := pull(tooHigh, missing(0, 1), missing(0, -1))
	// Too high for White is too low for Black.
	shared := pull(tooHigh, tooHigh, missing(-0.05, -1))
	if shared <= 0 || shared >= lone/2 {
		t.Errorf("shared %v, lone %v", shared, lone)
	}
}
