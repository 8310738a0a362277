@numbered
Feature: Riding
  The player picks a pole, and the game shows the way down.

  @N-08 @kata
  Rule: A row tells the direction at each pole: right (1), none (0) or left (-1)
    각 층은 세로줄마다 갈 방향을 알려 주며, 오른쪽은 1, 제자리는 0, 왼쪽은 -1이다.

    @domain
    Scenario: A rung sends its left end to the right, and its right end to the left
      When the model makes a row of 5 poles in which only the second gap is joined
      Then the directions of its rows are:
        """
        0 1 -1 0 0
        """

  @N-09 @kata
  Rule: A rider crosses every rung met, and the arrival is printed
    한 층씩 내려가며 만나는 가로줄을 모두 건너고, 도착한 번호를 알려 주며, 두 사람이 같은 곳에 닿지는 않는다.

    Scenario: Following the ladder with a finger gives the same pole
      Given a numbered ladder for 12 players with 10 rows
      Then each of 48 rides arrives where the printed ladder leads

  @N-10 @kata
  Rule: The viewer shows the ladder and the rider's position
    사다리를 탈 때는 사다리 그림 위에 타는 사람의 위치를 함께 보여 준다.

    Scenario: The rider is somewhere on the true path
      Given a numbered ladder for 4 players with 12 rows
      When the player rides from pole 2
      Then the ladder is shown again, with the rider on the way down

    @dari
    Scenario: A star marks the pole on which each row is left
      Given the seed "150"
      And a numbered ladder for 4 players with 4 rows
      When the player rides from pole 4
      Then the screen is exactly:
        """

            1     2     3     4
            |     |     |     *
            |-----|     *-----|
            |     *-----|     |
            |     *     |     |
            1     2     3     4

        도착한 사다리: 2

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        """

  @N-11 @house
  Rule: With --steps the viewer prints each row's directions, before and after the move
    --steps를 주면 그림 대신 층마다 방향 숫자를 움직이기 전과 후로 나란히 보여 준다.

    @dari
    Scenario: The star follows the rider through the numbers
      Given the seed "150"
      And rides are shown as directions
      And a numbered ladder for 4 players with 4 rows
      When the player rides from pole 1
      Then the screen is exactly:
        """

        1: 0* 0 0 0 -> 0* 0 0 0
        2: 1* -1 1 -1 -> 1 -1* 1 -1
        3: 0 1* -1 0 -> 0 1 -1* 0
        4: 0 0 0* 0 -> 0 0 0* 0

        도착한 사다리: 3

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        """

  @N-12 @house
  Rule: A start is a pole of the ladder, and the game ends on Q or once every pole is ridden
    없는 번호는 받지 않으며, Q를 치거나 모든 번호를 한 번씩 타면 게임이 끝난다.

    Background:
      Given a numbered ladder for 2 players with 3 rows

    Scenario Outline: There is no pole "<start>"
      When the player answers "<start>"
      Then one error line is shown, and the same prompt directly after it

      Examples:
        | start |
        | 0     |
        | 3     |
        | q     |

    Scenario: The player quits
      When the player answers "Q"
      Then the game ends with status 0

    Scenario: A pole ridden twice counts once
      When the player answers "1", "1"
      Then the game asks for a start
      When the player answers "2"
      Then the game ends with status 0
