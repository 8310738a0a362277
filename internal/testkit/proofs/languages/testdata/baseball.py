import random
print("숫자 야구 게임을 시작합니다.")
again = "1"
while again == "1":
    secret = []
    while len(secret) < 3:
        digit = str(random.randint(1, 9))
        if digit not in secret:
            secret.append(digit)
    strikes = 0
    while strikes < 3:
        guess = input("숫자를 입력해주세요 : ")
        assert len(guess) == len(set(guess) & set("123456789")) == 3, "[ERROR] 세 자리 수가 아닙니다."
        strikes = sum(a == b for a, b in zip(guess, secret))
        balls = len(set(guess) & set(secret)) - strikes
        print(" ".join(f"{n}{word}" for n, word in [(balls, "볼"), (strikes, "스트라이크")] if n) or "낫싱")
    again = input("3개의 숫자를 모두 맞히셨습니다! 게임 종료\n게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n")
    assert again in ("1", "2"), "[ERROR] 1이나 2가 아닙니다."
