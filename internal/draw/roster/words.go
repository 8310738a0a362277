package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"dari/internal/text/label"
)

const (
	// These are headings of names, and are hardly ever a cell's value.
	sureHeadings = `이름 성명 성함 닉네임 참가자명 참가자이름 참여자명 참여자이름 참석자명 응모자명 신청자명
		당첨자명 학생명 학생이름 학생성명 회원명 직원명 사원명 고객명 이름name 성명name 姓名 氏名 名前
		name names fullname nickname studentname participantname`
	// These are headings of names too, but may be somebody's role, or part of a title.
	roleHeadings = `명단 참가자 참가자명단 참여자 참석자 응모자 신청자 participant participants attendee attendees`
	totals       = `합계 총계 소계 총원 총인원 이하여백 total totals subtotal grandtotal`
)

var (
	isSureHeading = isAmong(sureHeadings)
	isNameHeading = isAmong(sureHeadings + " " + roleHeadings)
	// These match a form's question about the name, and are used if no column has a plain heading.
	isQuestion = isLike(`^(\d+\. ?)?(((본인|귀하|당신|참가자|신청자|학생)의? ?)?(이름|성명|성함|닉네임)[을은이]` +
		`($|.*(\?|입력|작성|기재|기입|적어|적으|써 ?주|쓰[세시]|알려|남겨|무엇|뭐|어떻게))|` +
		`(?i:(what.s |what is |(please )?(enter|write|type|state|tell us) )?` +
		`your (full )?name($| ?[^\pL\d ]| (and|as) )))`)
	// These are headings of other columns, and are hardly ever a cell's value.
	isFieldHeading = isAmong(`번호 순번 연번 학번 사번 아이디 학년 부서 소속 성별 연락처 비고 타임스탬프 department timestamp`)
	// These stand over digits or addresses, but may be an answer.
	isCodeHeading = isAmong(`id number 이메일 전화번호 email phone team class`)
	// These may be somebody's role, or part of a name.
	isOtherHeading = isAmong(`학생 당첨자 작성자 선수 회원 멤버 student students member members player players
		firstname lastname username displayname`)
	// This is in 이름 목록, GuestName and 내이름은코난, but not in 이름없음, Kaname or name1.
	hasWordForName = isLike(`이름([^없]|$)|(성명|성함|닉네임)[을은이]|[a-z]{3}Name$|(?i:\byour (full )?name\b|` +
		`(^|[^a-z]|(first|last|sur|given|family|real|display|screen|user|account|member|player|team|group|file|` +
		`vor|nach|benutzer))name[^\pL\d]*($|[(/]))`)
	isNumberHeading = isAmong(`번호 순번 연번 학번 사번 no id number`)
	// These are the second row of a header, under a merged 성명.
	isSubheading = isAmong(`한글 국문`)

	isTotal = isAmong(totals)
	// These could be entries in a draw, unless a number is next to them.
	isFigureLabel = isAmong(`계 총 재적 평균 average`)
	isNoteShaped  = isLike(`^(\(?(총|총원|총인원|합계|재적)[ :]*\d+ ?명|(작성자|작성일|기준일|담임) ?:|※.* )`)
	isByline      = isAmong(`작성자 작성일 기준일 담임`)
	isTitle       = isLike(` (명단|명렬표|출석부)$|^(명렬표|출석부)$`)
	isFigure      = isLike(`^[₩$]?[\d.,%]*[원점]?$|\d ?명`)
	// These are seldom a person, but only the host can be sure.
	isSeldomAName  = isAmong(totals + " " + sureHeadings + " " + roleHeadings + ` 결번 공석 상동 pointspossible`)
	isSeldomShaped = isLike(`^※|^〃$|(명단|명렬표|출석부)$|[^\d]\d+ ?명\)?$`)
	// These may be a label among names: a group's title, a date or a page number, and a count.
	labelKinds = []func(string) bool{
		isLike(`^(\d+학년 ?)?(\d+|[A-Z]) ?[반조팀]$`),
		isLike(`^(20\d\d([-./] ?\d|년| ?학년도| )|(\d+ ?/ ?\d+|- ?\d+ ?-|\d+ ?페이지|(?i:page) \d+( of \d+)?)$)`),
		isLike(`^\d+ ?명$`),
	}

	isRuled = isLike(`^([-—–―─━－ ]+|[-=_*~.·…═ㅡ ]{4,})$`)
	// Each word begins with a common surname, and does not end as 부장님 or 홍보팀 does.
	areSeveralNames = isLike(`^([김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노][가-힣][^\P{Hangul}님팀부과실장]( |$)){2,}$`)
	isErrorCode     = isLike(`^(#(N/[ADB]|NV|GETTING_DATA|##+|([\p{Lu}/0¡¿]{3,}|분산|계산)[!?])|Err:\d{3})$`)
)

func isAnyHeading(cell string) bool {
	return isNameHeading(cell) || isQuestion(cell) || isFieldHeading(cell) || isCodeHeading(cell) ||
		isOtherHeading(cell) || isNumberHeading(cell)
}

// isWholeHeading leaves out what may be a person or an answer: 학생(철수) and No.
func isWholeHeading(cell string) bool {
	key := wholeKey(cell)
	return isSureHeading(cell) || isQuestion(cell) || isAnyHeading(key) && key != "no"
}

func mentionsHeading(cell string) bool {
	return isAnyHeading(cell) && headingKey(cell) != "no" || hasWordForName(cell) ||
		slices.ContainsFunc(strings.Fields(cell), isNameHeading)
}

// isFiller recognises a line that is ruled across, and the dash of an empty cell. A dot or two is a nickname.
func isFiller(cell string) bool { return !isPlainWord(cell) && isRuled(cell) }

func isErrorValue(cell string) bool { return !isPlainWord(cell) && isErrorCode(cell) }

// isRemark recognises a total, a title or a note. ※ 별 ※ is a nickname.
func isRemark(cell string) bool {
	return isTotal(cell) || hasMark(cell) && isTitle(cell) || isNote(cell) && !strings.HasSuffix(cell, "※")
}

func isNote(cell string) bool { return hasMark(cell) && isNoteShaped(cell) }

func mayBeNobody(name string) bool {
	return isSeldomAName(name) || hasMark(name) && (isSeldomShaped(name) || isNoteShaped(name))
}

// hasMark lets most names skip the patterns of notes and titles, each of which needs one of these.
func hasMark(cell string) bool {
	isMark := func(r rune) bool { return r == '※' || r == '〃' || r == ':' || r == '명' || r == '출' }
	return strings.ContainsFunc(cell, isMark)
}

func isSeveralNames(name string) bool { return strings.Contains(name, " ") && areSeveralNames(name) }

// isDrawnRow recognises a row between bars, and a header such as 번호 이름.
func isDrawnRow(line string) bool {
	if !strings.Contains(line, " ") && !strings.Contains(line, "|") {
		return false
	}
	words := strings.Fields(strings.ReplaceAll(line, "|", " "))
	return strings.Count(line, "|") > 1 || slices.ContainsFunc(words, isSureHeading) &&
		(strings.Contains(line, "|") || slices.ContainsFunc(words, isNumberHeading))
}

func isOfATitle(cell string) bool {
	return isRemark(cell) || isFiller(cell) || labelKind(cell) >= 0 || isByline(cell) || strings.Contains(cell, ":")
}

// labelKind returns an index into labelKinds, or -1.
func labelKind(name string) int {
	if name[0] > '9' && (name[0] >= utf8.RuneSelf || !strings.ContainsAny(name, " 반조팀")) { // most names, quickly
		return -1
	}
	return slices.IndexFunc(labelKinds, func(isOfKind func(string) bool) bool { return isOfKind(name) })
}

// isCode recognises an id, a phone number or an address.
func isCode(cell string) bool { return strings.ContainsAny(cell, "0123456789@") }

func isAddress(cell string) bool { return strings.Contains(cell, "@") }

func isNumber(cell string) bool {
	_, err := label.ParseNumber(cell)
	return err == nil
}

func isSyllable(r rune) bool { return r >= '가' && r <= '힣' }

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
	if isPlainWord(cell) {
		return cell
	}
	const mostBytes = 400
	cell = cell[:min(len(cell), mostBytes)]
	if at := strings.IndexAny(cell, "(/"); at > 0 {
		cell = cell[:at]
	}
	return wholeKey(cell)
}

// isPlainWord recognises Hangul, digits and small letters, which lets most names skip the patterns and the tables.
func isPlainWord(cell string) bool {
	for _, r := range cell {
		if !isSyllable(r) && (r < '0' || r > '9') && (r < 'a' || r > 'z') {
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
