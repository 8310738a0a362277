import random

FILES = {"백엔드": "backend", "프론트엔드": "frontend"}
MISSIONS = {
    "레벨1": ["자동차경주", "로또", "숫자야구게임"],
    "레벨2": ["장바구니", "결제", "지하철노선도"],
    "레벨3": [],
    "레벨4": ["성능개선", "배포"],
    "레벨5": [],
}
matchings = {}


def ask(question, answers):
    while (answer := input(question + "\n")) not in answers:
        print("[ERROR] 받을 수 없는 값입니다.")
    return answer


def ask_mission():
    print("#" * 45)
    print("과정:", " | ".join(FILES), "\n미션:")
    for level, missions in MISSIONS.items():
        print(f"  - {level}:", " | ".join(missions))
    print("#" * 44)
    choices = [f"{course}, {level}, {mission}" for course in FILES for level in MISSIONS for mission in MISSIONS[level]]
    return tuple(ask("과정, 레벨, 미션을 선택하세요.\nex) 백엔드, 레벨1, 자동차경주", choices).split(", "))


def pair_up(course):
    with open(f"src/main/resources/{FILES[course]}-crew.md", encoding="utf-8") as file:
        names = file.read().split()
    random.shuffle(names)
    pairs = [names[at:at + 2] for at in range(0, len(names) - 1, 2)]
    pairs[-1] += names[2 * len(pairs):]
    return pairs


def show(pairs):
    print("페어 매칭 결과입니다.", *map(" : ".join, pairs), sep="\n")


def match():
    choice = ask_mission()
    while choice in matchings and ask("매칭 정보가 있습니다. 다시 매칭하시겠습니까?\n네 | 아니오", ["네", "아니오"]) != "네":
        choice = ask_mission()
    met = [pair for other, pairs in matchings.items() if other[1] == choice[1] and other != choice for pair in pairs]
    for attempt in range(3):
        pairs = pair_up(choice[0])
        if not any(len(set(pair) & set(old)) > 1 for pair in pairs for old in met):
            matchings[choice] = pairs
            return show(pairs)
    print("[ERROR] 짝을 지을 수 없습니다.")


def look_up():
    choice = ask_mission()
    if choice in matchings:
        show(matchings[choice])
    else:
        print("[ERROR] 매칭 이력이 없습니다.")


def reset():
    matchings.clear()
    print("초기화 되었습니다.")


FUNCTIONS = {"1": match, "2": look_up, "3": reset}
while (key := ask("기능을 선택하세요.\n1. 페어 매칭\n2. 페어 조회\n3. 페어 초기화\nQ. 종료", [*FUNCTIONS, "Q"])) != "Q":
    FUNCTIONS[key]()
