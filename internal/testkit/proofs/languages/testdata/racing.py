import random

names = input("경주할 자동차 이름을 입력하세요.(이름은 쉼표(,) 기준으로 구분)\n").split(",")
assert all(len(name) <= 5 for name in names), "[ERROR] 이름이 깁니다."
assert all(name.strip() for name in names), "[ERROR] 이름이 비었습니다."
assert len(set(names)) == len(names), "[ERROR] 이름이 겹칩니다."
answer = input("시도할 횟수는 몇 회인가요?\n")
assert answer.lstrip("-").isdigit(), "[ERROR] 정수가 아닙니다."
rounds = int(answer)
assert rounds > 0, "[ERROR] 한 번은 달려야 합니다."

places = dict.fromkeys(names, 0)
print("\n실행 결과")
for _ in range(rounds):
    for name in names:
        places[name] += random.randint(0, 9) >= 4
        print(name, ":", "-" * places[name])
    print()
winners = [name for name in names if places[name] == max(places.values())]
print("최종 우승자 :", ", ".join(winners))
