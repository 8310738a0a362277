import random

PRIZES = {
    "3개 일치": 5_000,
    "4개 일치": 50_000,
    "5개 일치": 1_500_000,
    "5개 일치, 보너스 볼 일치": 30_000_000,
    "6개 일치": 2_000_000_000,
}


def ask(question, read, is_valid):
    while True:
        try:
            value = read(input(question + "\n"))
            if is_valid(value):
                return value
        except ValueError:
            pass
        print("[ERROR] 받을 수 없는 값입니다.")


def are_six(numbers):
    return len(numbers) == len(set(numbers)) == 6 and all(1 <= number <= 45 for number in numbers)


def rank_of(ticket):
    matches = len(set(ticket) & set(winning))
    if matches == 5 and bonus in ticket:
        return "5개 일치, 보너스 볼 일치"
    return f"{matches}개 일치"


paid = ask("구입금액을 입력해 주세요.", int, lambda won: won > 0 and won % 1000 == 0)
tickets = [sorted(random.sample(range(1, 46), 6)) for _ in range(paid // 1000)]
print(f"{len(tickets)}개를 구매했습니다.")
for ticket in tickets:
    print(ticket)
winning = ask("당첨 번호를 입력해 주세요.", lambda text: [int(word) for word in text.split(",")], are_six)
bonus = ask("보너스 번호를 입력해 주세요.", int, lambda number: 1 <= number <= 45 and number not in winning)

ranks = [rank_of(ticket) for ticket in tickets]
print("당첨 통계\n---")
for rank, prize in PRIZES.items():
    print(f"{rank} ({prize:,}원) - {ranks.count(rank)}개")
won = sum(PRIZES.get(rank, 0) for rank in ranks)
rate = int(won * 1000 / paid + 0.5) / 10
print(f"총 수익률은 {rate:,.1f}%입니다.")
