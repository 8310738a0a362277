import random

MENUS = {
    "일식": "규동,우동,미소시루,스시,가츠동,오니기리,하이라이스,라멘,오코노미야끼",
    "한식": "김밥,김치찌개,쌈밥,된장찌개,비빔밥,칼국수,불고기,떡볶이,제육볶음",
    "중식": "깐풍기,볶음면,동파육,짜장면,짬뽕,마파두부,탕수육,토마토 달걀볶음,고추잡채",
    "아시안": "팟타이,카오 팟,나시고렝,파인애플 볶음밥,쌀국수,똠얌꿍,반미,월남쌈,분짜",
    "양식": "라자냐,그라탱,뇨끼,끼슈,프렌치 토스트,바게트,스파게티,피자,파니니",
}
KNOWN = ",".join(MENUS.values()).split(",")


def ask(question, is_valid):
    while True:
        answer = input(question + "\n")
        words = answer.split(",") if answer else []
        if is_valid(words):
            return words
        print("[ERROR] 받을 수 없는 값입니다.")


def are_coaches(names):
    return 2 <= len(names) <= 5 and len(set(names)) == len(names) and all(2 <= len(name) <= 4 for name in names)


def are_dislikes(menus):
    return len(menus) <= 2 and all(menu in KNOWN for menu in menus)


def pick_category():
    while True:
        category = list(MENUS)[random.randint(1, 5) - 1]
        if week.count(category) < 2:
            return category


def pick_menu(coach, category):
    while True:
        menus = MENUS[category].split(",")
        random.shuffle(menus)
        if menus[0] not in dislikes[coach] and menus[0] not in meals[coach]:
            return menus[0]


def print_row(*cells):
    print("[", " | ".join(cells), "]")


print("점심 메뉴 추천을 시작합니다.")
coaches = ask("코치의 이름을 입력해 주세요. (, 로 구분)", are_coaches)
dislikes = {coach: ask(f"{coach}(이)가 못 먹는 메뉴를 입력해 주세요.", are_dislikes) for coach in coaches}
week, meals = [], {coach: [] for coach in coaches}
for day in range(5):
    week.append(pick_category())
for category in week:
    for coach in coaches:
        meals[coach].append(pick_menu(coach, category))

print("메뉴 추천 결과입니다.")
print_row("구분", "월요일", "화요일", "수요일", "목요일", "금요일")
print_row("카테고리", *week)
for coach in coaches:
    print_row(coach, *meals[coach])
print("추천을 완료했습니다.")
