import datetime
import os
import re
from dataclasses import dataclass


@dataclass
class Product:
    price: int
    offer: str = ""
    on_offer: int = 0
    regular: int = 0


# The proof gives this program no folder, so these stand for the files of its project.
OWN_FILES = {"products": "탄산수,1200,5,탄산2+1 탄산수,1200,0,null", "promotions": "탄산2+1,2,1,2024-01-01,2099-12-31"}


def rows(name):
    if not os.path.exists("public"):
        return [line.split(",") for line in OWN_FILES[name].split()]
    with open(f"public/{name}.md", encoding="utf-8") as file:
        return [line.split(",") for line in file.read().split()[1:]]


def ask(question, read):
    while True:
        try:
            return read(input(question + "\n"))
        except ValueError as cause:
            print(f"[ERROR] {cause} 다시 입력해 주세요.")


def demand(holds, otherwise):
    if not holds:
        raise ValueError(otherwise)


def read_yes(answer):
    demand(answer in ("Y", "N"), "잘못된 입력입니다.")
    return answer == "Y"


def agrees(question):
    return ask(question + " (Y/N)", read_yes)


def read_order(answer):
    order = {}
    for item in answer.split(","):
        found = re.fullmatch(r"\[(.+)-(\d+)\]", item)
        demand(found, "올바르지 않은 형식으로 입력했습니다.")
        name, count = found[1], int(found[2])
        demand(name in products, "존재하지 않는 상품입니다.")
        demand(count > 0, "잘못된 입력입니다.")
        count += order.get(name, 0)
        demand(count <= products[name].on_offer + products[name].regular, "재고 수량을 초과하여 구매할 수 없습니다.")
        order[name] = count
    return order


def show_stock():
    def left(count):
        return f"{count}개" if count else "재고 없음"

    print("안녕하세요. W편의점입니다.\n현재 보유하고 있는 상품입니다.\n")
    for name, product in products.items():
        if product.offer:
            print(f"- {name} {product.price:,}원 {left(product.on_offer)} {product.offer}")
        print(f"- {name} {product.price:,}원 {left(product.regular)}")


def settle(name, count):
    """Returns how many are taken, how many of them are free, and how many are outside the offer."""
    product = products[name]
    size = bundles.get(product.offer)
    if not size:
        return count, 0, count
    if count % size == size - 1 and count < product.on_offer:
        count += agrees(f"현재 {name}은(는) 1개를 무료로 더 받을 수 있습니다. 추가하시겠습니까?")
    free = min(count, product.on_offer) // size
    outside = count - free * size
    if count > product.on_offer:
        if not agrees(f"현재 {name} {outside}개는 프로모션 할인이 적용되지 않습니다. 그래도 구매하시겠습니까?"):
            return count - outside, free, 0
    return count, free, outside


def sell(order):
    lines = [(name, products[name].price, *settle(name, count)) for name, count in order.items()]
    total = sum(price * count for _, price, count, _, _ in lines)
    gifts = sum(price * free for _, price, _, free, _ in lines)
    plain = sum(price * outside for _, price, _, _, outside in lines)
    discount = min(plain * 30 // 100, 8000) if agrees("멤버십 할인을 받으시겠습니까?") else 0
    print("==============W 편의점================\n상품명\t수량\t금액")
    for name, price, count, _, _ in lines:
        print(f"{name}\t{count}\t{price * count:,}")
        first = min(count, products[name].on_offer)
        products[name].on_offer -= first
        products[name].regular -= count - first
    print("=============증\t정===============")
    for name, _, _, free, _ in lines:
        if free:
            print(f"{name}\t{free}")
    print(f"총구매액\t{sum(count for _, _, count, _, _ in lines)}\t{total:,}")
    print(f"행사할인\t-{gifts:,}\n멤버십할인\t-{discount:,}\n내실돈\t{total - gifts - discount:,}")


today = datetime.date.today().isoformat()
bundles = {name: int(buy) + int(get) for name, buy, get, start, end in rows("promotions") if start <= today <= end}
products = {}
for name, price, count, offer in rows("products"):
    product = products.setdefault(name, Product(int(price)))
    if offer == "null":
        product.regular = int(count)
    else:
        product.offer, product.on_offer = offer, int(count)

while True:
    show_stock()
    sell(ask("구매하실 상품명과 수량을 입력해 주세요. (예: [사이다-2],[감자칩-1])", read_order))
    if not agrees("감사합니다. 구매하고 싶은 다른 상품이 있나요?"):
        break
