import datetime
import re

BAD_FORM = "잘못된 형식을 입력하였습니다."
today = datetime.date.today().day
records = {}
with open("public/attendances.csv", encoding="utf-8") as file:
    for name, day, time in re.findall(r"(.+),2024-12-(\d+) (.+)", file.read()):
        records.setdefault(name, {})[int(day)] = time


def require(holds, otherwise):
    if not holds:
        raise ValueError("[ERROR] " + otherwise)


def date_of(day):
    return f"12월 {day:02}일 {'토일월화수목금'[day % 7]}요일"


def is_school_day(day):
    return day % 7 > 1 and day != 25


def require_school_day(day):
    require(is_school_day(day), f"{date_of(day)}은 등교일이 아닙니다.")


def status(name, day):
    time, start = records[name].get(day, "24:00"), "13" if day % 7 == 2 else "10"
    return "출석" if time <= start + ":05" else "지각" if time <= start + ":30" else "결석"


def entry(name, day):
    return f"{records[name].get(day, '--:--')} ({status(name, day)})"


def ask_name(question):
    name = input(question + "\n")
    require(name in records, "등록되지 않은 닉네임입니다.")
    return name


def ask_time(question):
    time = input(question + "\n")
    require(re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", time), BAD_FORM)
    require("08:00" <= time <= "23:00", "캠퍼스 운영 시간에만 출석이 가능합니다.")
    return time


def past_days():
    return [day for day in range(1, today) if is_school_day(day)]


def count(name, kind):
    return [status(name, day) for day in past_days()].count(kind)


def absences(name):
    return count(name, "결석") + count(name, "지각") // 3


def measure(name):
    return next((word for least, word in [(6, "제적"), (3, "면담"), (2, "경고")] if absences(name) >= least), None)


def check_in():
    require_school_day(today)
    name = ask_name("닉네임을 입력해 주세요.")
    require(today not in records[name], "이미 출석을 확인하였습니다. 필요한 경우 수정 기능을 이용해 주세요.")
    records[name][today] = ask_time("등교 시간을 입력해 주세요.")
    print(date_of(today), entry(name, today))


def correct():
    name = ask_name("출석을 수정하려는 크루의 닉네임을 입력해 주세요.")
    answer = input("수정하려는 날짜(일)를 입력해 주세요.\n")
    require(answer.isdigit() and 1 <= int(answer) <= 31, BAD_FORM)
    day = int(answer)
    require_school_day(day)
    require(day <= today, "아직 수정할 수 없습니다.")
    before = entry(name, day)
    records[name][day] = ask_time("언제로 변경하겠습니까?")
    print(date_of(day), before, "->", entry(name, day), "수정 완료!")


def show_records():
    name = ask_name("닉네임을 입력해 주세요.")
    print(f"이번 달 {name}의 출석 기록입니다.")
    for day in past_days():
        print(date_of(day), entry(name, day))
    for kind in ("출석", "지각", "결석"):
        print(f"{kind}: {count(name, kind)}회")
    if measure(name):
        print(measure(name), "대상자입니다.")


def show_risks():
    print("제적 위험자 조회 결과")
    for name in sorted(filter(measure, records), key=lambda name: (-absences(name), name)):
        print(f"- {name}: 결석 {count(name, '결석')}회, 지각 {count(name, '지각')}회 ({measure(name)})")


FUNCTIONS = {"1": check_in, "2": correct, "3": show_records, "4": show_risks}
MENU = "1. 출석 확인\n2. 출석 수정\n3. 크루별 출석 기록 확인\n4. 제적 위험자 확인\nQ. 종료\n"
while (key := input(f"오늘은 {date_of(today)}입니다. 기능을 선택해 주세요.\n{MENU}")) != "Q":
    require(key in FUNCTIONS, BAD_FORM)
    FUNCTIONS[key]()
