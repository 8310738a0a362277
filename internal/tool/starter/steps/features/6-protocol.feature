Feature: The game asks before it reads | 입력받기 전에 먼저 묻는다

  Scenario: A wrong answer gets an error, and then the question again | 잘못된 답에는 에러를 알리고 다시 묻는다
    Then the dialogue is:
      """
      How many dice?
      > 9
      [ERROR] type a number from 1 to 6
      How many dice?
      > 2
      """
