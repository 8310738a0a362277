@bridge
Feature: Crossing
  The player steps forward one tile at a time, and a map shows how it went.

  @B-05 @kata
  Rule: A safe tile shows O and an unsafe tile shows X, in the chosen row
    밟은 칸이 버티면 O, 깨지면 X가 고른 쪽 줄에 나타난다.

    Scenario: The upper tile holds
      Given a bridge whose safe tiles are U, D, D
      When the player moves U
      Then the map is:
        """
        [ O ]
        [   ]
        """

    Scenario: The lower tile gives way
      Given a bridge whose safe tiles are U, D, D
      When the player moves D
      Then the map is:
        """
        [   ]
        [ X ]
        """

  @B-06 @kata
  Rule: After each move the map shows every step of this attempt
    움직일 때마다 이번 시도에서 밟은 칸을 왼쪽부터 모두, 윗줄과 아랫줄로 그려 준다.

    Scenario: Three steps into a longer bridge
      Given a bridge whose safe tiles are U, D, U, U
      When the player moves U, D, U
      Then the map is:
        """
        [ O |   | O ]
        [   | O |   ]
        """

    Scenario: One tile holds and the next gives way
      Given a bridge whose safe tiles are D, D, U
      When the player moves D, U
      Then the map is:
        """
        [   | X ]
        [ O |   ]
        """

  @B-07 @kata
  Rule: Reaching the far end ends the game
    마지막 칸까지 무사히 밟으면 게임이 끝난다.

    Scenario: One step short of the far end
      Given a bridge whose safe tiles are U, D, D, U
      When the player moves U, D, D
      Then the game asks for a move

    Scenario: The last step
      Given a bridge whose safe tiles are U, D, D, U
      When the player moves U, D, D, U
      Then the game ends
