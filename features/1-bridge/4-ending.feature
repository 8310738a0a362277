@bridge
Feature: The ending
  Whether the player crosses or gives up, the game closes with a summary.

  @B-10 @kata
  Rule: The ending shows the last attempt's map and whether the player succeeded
    끝날 때는 "최종 게임 결과" 아래에 마지막 시도의 지도를 그리고, "게임 성공 여부"가 성공인지 실패인지 알려 준다.

    Scenario: The player gets across, so the map of the last move comes before the ending
      Given a bridge whose safe tiles are U, D, D
      When the player moves U, D, D
      Then the game shows:
        """
        [ O |   |   ]
        [   | O | O ]

        최종 게임 결과
        [ O |   |   ]
        [   | O | O ]

        게임 성공 여부: 성공
        총 시도한 횟수: 1
        """

    Scenario: The player gives up on the last step of the second attempt
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player retries
      And the player moves U, D, U
      And the player quits
      Then the game shows:
        """
        최종 게임 결과
        [ O |   | X ]
        [   | O |   ]

        게임 성공 여부: 실패
        총 시도한 횟수: 2
        """

  @B-11 @kata
  Rule: The ending shows the number of attempts, including the first
    "총 시도한 횟수"는 첫 도전을 1로 치고 다시 도전할 때마다 하나씩 늘며, 잘못 친 답은 세지 않는다.

    Scenario: Giving up at once
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player quits
      Then the game says "총 시도한 횟수: 1"

    Scenario: The attempt that succeeds counts too
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player retries
      And the player moves U, U
      And the player retries
      And the player moves U, D, D
      Then the game says "총 시도한 횟수: 3"

    Scenario: A wrong answer is not an attempt
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player answers "again"
      And the player retries
      And the player moves U, D, D
      Then the game says "총 시도한 횟수: 2"
