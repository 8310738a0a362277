Feature: The player throws from 1 to 6 dice | 주사위는 1개부터 6개까지 던질 수 있다

  Scenario: Three dice are allowed | 세 개는 던질 수 있다
    When the player answers "3"
    Then the answer is taken as 3 dice

  Scenario: Seven dice are too many | 일곱 개는 너무 많다
    When the player answers "7"
    Then the answer is refused with "from 1 to 6"
