WEEK = list("월화수목금토일")
LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
HOLIDAYS = [(1, 1), (3, 1), (5, 5), (6, 6), (8, 15), (10, 3), (10, 9), (12, 25)]


def insist(read):
    while True:
        try:
            return read()
        except (ValueError, AssertionError):
            print("[ERROR] 받을 수 없는 값입니다.")


def read_month():
    month, weekday = input("비상 근무를 배정할 월과 시작 요일을 입력하세요> ").split(",")
    assert 1 <= int(month) <= 12
    return int(month), WEEK.index(weekday)


def read_names(kind):
    names = input(f"{kind} 비상 근무 순번대로 사원 닉네임을 입력하세요> ").split(",")
    assert all(names)
    assert all(len(name) <= 5 for name in names)
    assert 5 <= len(names) <= 35
    assert len(set(names)) == len(names)
    return names


def read_turns():
    on_weekdays, on_holidays = read_names("평일"), read_names("휴일")
    assert set(on_weekdays) == set(on_holidays)
    return on_weekdays * 7, on_holidays * 7


month, first = insist(read_month)
on_weekdays, on_holidays = insist(read_turns)
name = None
for day in range(1, LENGTHS[month - 1] + 1):
    weekday = WEEK[(first + day - 1) % 7]
    is_weekend, is_holiday = weekday in "토일", (month, day) in HOLIDAYS
    turns = on_holidays if is_weekend or is_holiday else on_weekdays
    name = turns.pop(1 if turns[0] == name else 0)
    print(f"{month}월 {day}일 {weekday}{'(휴일)' if is_holiday and not is_weekend else ''} {name}")
