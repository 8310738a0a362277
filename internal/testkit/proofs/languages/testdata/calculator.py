import re

text = input("덧셈할 문자열을 입력해 주세요.\n")
separators = [",", ":"]
if chosen := re.fullmatch(r"//(.)\\n(.*)", text):
    separators.append(chosen[1])
    text = chosen[2]
words = re.split("|".join(map(re.escape, separators)), text) if text else []
assert all(re.fullmatch(r"-?\d+", word) for word in words), "[ERROR] 수가 아닙니다."
numbers = [int(word) for word in words]
assert all(number >= 0 for number in numbers), "[ERROR] 음수가 있습니다."
assert 0 not in numbers, "[ERROR] 0이 있습니다."
print("결과 :", sum(numbers))
