package roster

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// How many filled rows at the top are searched for the header.
const topRows = 10

var (
	// These head the names, and are hardly ever a cell's value.
	isSureHeading = isAmong(`이름 성명 성함 닉네임 참가자명 참가자이름 참여자명 참여자이름 참석자명 응모자명 신청자명
		당첨자명 학생명 학생이름 학생성명 회원명 직원명 사원명 고객명 이름name 성명name 姓名 氏名 名前
		name names fullname nickname studentname participantname`)
	// These head the names too, but may be somebody's role, or part of a title.
	isRoleHeading = isAmong(`명단 참가자 참가자명단 참여자 참석자 응모자 신청자 participant participants attendee attendees`)
	// These head other columns, or the names where there is only one.
	isOtherHeading = isAmong(`학생 당첨자 작성자 선수 회원 멤버 아이디 이메일 학년 부서 소속 성별 연락처 전화번호 비고 타임스탬프
		student students member members player players email phone team class department timestamp`)
	isNumberHeading = isAmong(`번호 순번 연번 학번 사번 no id number`)
	// The second row of a header, under a merged 성명.
	isSubheading = isAmong(`한글 국문`)

	isTotal = isAmong(`합계 총계 소계 총원 총인원 이하여백 total totals subtotal grandtotal`)
	// These could be drawn for, unless a figure stands beside them.
	isFigureLabel = isAmong(`계 총 재적 평균 average`)

	isHeadcountOrByline = isLike(`^\(?(총|총원|총인원|합계|재적)[ :]*\d+ ?명|^(작성자|작성일|기준일|담임) ?:`)
	isSection           = isLike(`^(\d+학년 ?)?\d+ ?[반조팀]$`)
)

func isNameHeading(cell string) bool { return isSureHeading(cell) || isRoleHeading(cell) }

// isAnyHeading also takes a form's question, such as "이름을 적어주세요" or "Your name".
func isAnyHeading(cell string) bool {
	key := headingKey(cell)
	return isNameHeading(cell) || isOtherHeading(cell) || isNumberHeading(cell) ||
		strings.Contains(key, "이름") || strings.HasSuffix(key, "name")
}

// isRemark knows a total, a title such as "2반 명단", and a note in the Korean style.
func isRemark(cell string) bool { return isFooting(cell) || isTag(cell) }

// isFooting knows a cell that no member's row begins with.
func isFooting(cell string) bool {
	return isTotal(cell) || strings.HasPrefix(cell, "※") && strings.Contains(cell, " ") ||
		(strings.Contains(cell, "명") || strings.Contains(cell, ":")) && isHeadcountOrByline(cell)
}

// isTag knows a cell that is no name, but may stand beside one: ※조장 or 대기 명단.
func isTag(cell string) bool {
	return strings.HasPrefix(cell, "※") || strings.HasSuffix(cell, "명단") || strings.HasSuffix(cell, "명렬표") || strings.HasSuffix(cell, "출석부")
}

// isAmong takes words in the form that headingKey gives.
func isAmong(words string) func(cell string) bool {
	keys := map[string]bool{}
	for key := range strings.FieldsSeq(words) {
		keys[key] = true
	}
	return func(cell string) bool { return keys[headingKey(cell)] }
}

// isLike compiles on first use, so that the games do not pay for it at start-up.
func isLike(pattern string) func(cell string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(cell string) bool { return compiled().MatchString(cell) }
}

// headingKey makes "성 명(필수)", "이름/Name" and "Full_Name" comparable.
func headingKey(cell string) string {
	if isKey(cell) {
		return cell
	}
	const mostBytes = 400
	cell = cell[:min(len(cell), mostBytes)]
	if at := strings.IndexAny(cell, "(/"); at > 0 {
		cell = cell[:at]
	}
	return wholeKey(cell)
}

// isKey spares most cells of a long table the Unicode tables.
func isKey(cell string) bool {
	for _, r := range cell {
		if (r < '가' || r > '힣') && (r < '0' || r > '9') && (r < 'a' || r > 'z') {
			return false
		}
	}
	return true
}

func wholeKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}
