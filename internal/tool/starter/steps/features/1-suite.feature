Feature: The score is the sum of the dice | 점수는 주사위 눈의 합이다

  Scenario: The best throw of two dice | 주사위 두 개로 낼 수 있는 최고 점수
    Then two sixes score twelve
