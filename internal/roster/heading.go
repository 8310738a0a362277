package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words in the form that headingKey gives.
var (
	nameHeadings = strings.Fields(`이름 성명 성함 명단 닉네임 참가자 참가자명 참가자이름 참가자명단 참여자 참여자명 참여자이름
		참석자 참석자명 응모자 응모자명 신청자 신청자명 학생명 학생이름 학생성명 회원명 직원명 사원명
		name names fullname nickname studentname participant participants participantname attendee attendees`)
	otherHeadings = strings.Fields(`번호 순번 연번 학번 사번 학년 부서 소속 성별 연락처 전화번호 이메일 비고
		no id number email phone team class department firstname lastname`)
	totalWords = strings.Fields(`합계 총계 소계 계 총원 총인원 total totals subtotal grandtotal`)
)

// headingKey makes "성 명(필수)" and "Full_Name" comparable.
func headingKey(cell string) string {
	const mostBytes = 400
	cell, _, _ = strings.Cut(cell[:min(len(cell), mostBytes)], "(")
	return wholeKey(cell)
}

func wholeKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}

func isAmong(words []string) func(cell string) bool {
	return func(cell string) bool { return slices.Contains(words, headingKey(cell)) }
}

var (
	isNameHeading  = isAmong(nameHeadings)
	isOtherHeading = isAmong(otherHeadings)
	isTotal        = isAmong(totalWords)
)

// How many filled rows at the top are searched for the header.
const topRows = 10
