import random
import re

COINS = [500, 100, 50, 10]


def ask(question, read):
    while True:
        try:
            return read(input(question + "\n"))
        except (ValueError, AssertionError):
            print("[ERROR] 받을 수 없는 값입니다.")


def read_holding(text):
    assert int(text) >= 0
    assert int(text) % 10 == 0
    return int(text)


def read_products(text):
    prices, stock = {}, {}
    for item in text.split(";"):
        found = re.fullmatch(r"\[([^,]+),(\d+),(\d+)\]", item)
        assert found
        name, price = found[1], int(found[2])
        assert price >= 100 and price % 10 == 0
        assert name not in prices
        prices[name], stock[name] = price, int(found[3])
    return prices, stock


def read_money(text):
    assert text.isdigit()
    return int(text)


def read_choice(name):
    assert stock.get(name) and prices[name] <= money
    return name


rest, coins = ask("자판기가 보유하고 있는 금액을 입력해 주세요.", read_holding), []
while rest >= 10:
    coin = random.choice(COINS)
    if coin <= rest:
        coins.append(coin)
        rest -= coin
print("자판기가 보유한 동전")
for coin in COINS:
    print(f"{coin}원 - {coins.count(coin)}개")

prices, stock = ask("상품명과 가격, 수량을 입력해 주세요.", read_products)
money = ask("투입 금액을 입력해 주세요.", read_money)
while True:
    print(f"투입 금액: {money}원")
    if not any(stock[name] > 0 and price <= money for name, price in prices.items()):
        break
    name = ask("구매할 상품명을 입력해 주세요.", read_choice)
    stock[name] -= 1
    money -= prices[name]

print("잔돈")
for coin in COINS:
    count = min(money // coin, coins.count(coin))
    money -= count * coin
    if count > 0:
        print(f"{coin}원 - {count}개")
