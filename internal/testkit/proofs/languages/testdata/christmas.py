APPETIZERS = {"양송이수프": 6_000, "타파스": 5_500, "시저샐러드": 8_000}
MAINS = {"티본스테이크": 55_000, "바비큐립": 54_000, "해산물파스타": 35_000, "크리스마스파스타": 25_000}
DESSERTS = {"초코케이크": 15_000, "아이스크림": 5_000}
DRINKS = {"제로콜라": 3_000, "레드와인": 60_000, "샴페인": 25_000}
PRICES = APPETIZERS | MAINS | DESSERTS | DRINKS


def ask(question, read, subject):
    while True:
        try:
            return read(input(question + "\n"))
        except (ValueError, AssertionError):
            print(f"[ERROR] 유효하지 않은 {subject}입니다. 다시 입력해 주세요.")


def read_day(text):
    assert 1 <= int(text) <= 31
    return int(text)


def read_order(text):
    order = {}
    for item in text.split(","):
        name, count = item.split("-")
        assert name in PRICES and int(count) >= 1
        assert name not in order
        order[name] = int(count)
    assert not all(name in DRINKS for name in order)
    assert sum(order.values()) <= 20
    return order


def count_of(course):
    return sum(count for name, count in order.items() if name in course)


def show(title, *lines):
    print(f"\n<{title}>", *lines or ["없음"], sep="\n")


print("안녕하세요! 우테코 식당 12월 이벤트 플래너입니다.")
day = ask("12월 중 식당 예상 방문 날짜는 언제인가요? (숫자만 입력해 주세요!)", read_day, "날짜")
order = ask("주문하실 메뉴와 개수를 알려 주세요. (e.g. 해산물파스타-2,레드와인-1,초코케이크-1)", read_order, "주문")
total = sum(PRICES[name] * count for name, count in order.items())
is_weekend = day % 7 in (1, 2)
gift = 25_000 if total >= 120_000 else 0
offers = {
    "크리스마스 디데이 할인": 900 + 100 * day if day <= 25 else 0,
    "평일 할인": 0 if is_weekend else 2_023 * count_of(DESSERTS),
    "주말 할인": 2_023 * count_of(MAINS) if is_weekend else 0,
    "특별 할인": 1_000 if day % 7 == 3 or day == 25 else 0,
    "증정 이벤트": gift,
}
benefits = {name: won for name, won in offers.items() if won > 0 and total >= 10_000}
saved = sum(benefits.values())
badges = [badge for least, badge in [(20_000, "산타"), (10_000, "트리"), (5_000, "별")] if saved >= least]

print(f"12월 {day}일에 우테코 식당에서 받을 이벤트 혜택 미리 보기!")
show("주문 메뉴", *[f"{name} {count}개" for name, count in order.items()])
show("할인 전 총주문 금액", f"{total:,}원")
show("증정 메뉴", *["샴페인 1개"] if gift else [])
show("혜택 내역", *[f"{name}: -{won:,}원" for name, won in benefits.items()])
show("총혜택 금액", f"{-saved:,}원")
show("할인 후 예상 결제 금액", f"{total - saved + gift:,}원")
show("12월 이벤트 배지", *badges[:1])
