@numbered
Feature: Riding
  The player says how large the ladder is and picks a pole, and the game shows the way down.

  @N-04 @kata
  Rule: A new ladder has one pole per player, as many rows as its height, and no rungs
    새 사다리는 사람 수만큼의 세로줄(|)과 높이만큼의 층으로 되어 있고, 가로줄은 아직 없다.

    Scenario: Three players and two rows, if chance lays nothing
      Given chance will lay no rungs on 3 poles and 2 rows
      When the game starts
      Then the game asks for the number of players
      When the player answers "3"
      Then the game only asks for the height
      When the player answers "2"
      Then the game shows:
        """
            1     2     3
            |     |     |
            |     |     |
            1     2     3
        """

    Scenario: Four players and three rows, once the rungs are laid
      When chance lays these rungs:
        """
        |     |     |     |
        |-----|     |-----|
        |     |-----|     |
        """
      Then the game shows:
        """
            1     2     3     4
            |     |     |     |
            |-----|     |-----|
            |     |-----|     |
            1     2     3     4
        """

  @N-08 @kata
  Rule: A row gives the direction at each pole: right (1), none (0) or left (-1)
    각 층은 세로줄마다 갈 방향을 알려 주며, 오른쪽은 1, 제자리는 0, 왼쪽은 -1이다.

    Scenario Outline: In one row, pole <start> leads <where>
      Given chance lays these rungs:
        """
        |     |-----|     |
        """
      When the player rides from pole <start>
      Then the game says "도착한 사다리: <arrival>"

      Examples:
        | start | where         | arrival |
        | 1     | straight down | 1       |
        | 2     | to the right  | 3       |
        | 3     | to the left   | 2       |
        | 4     | straight down | 4       |

    @domain
    Scenario: A rung is 1 at its left end and -1 at its right end
      When a row is laid as "|     |-----|     |     |"
      Then its directions are "0 1 -1 0 0"

  @N-09 @kata
  Rule: A rider crosses every rung on the way down, and the arrival is printed
    한 층씩 내려가며 만나는 가로줄을 모두 건너고, "도착한 사다리"의 번호를 알려 주며, 두 사람이 같은 곳에 닿지는 않는다.

    Scenario Outline: Pole <start> leads to pole <arrival>
      Given chance lays these rungs:
        """
        |     |     |     |
        |-----|     |-----|
        |     |-----|     |
        """
      When the player rides from pole <start>
      Then the game says "도착한 사다리: <arrival>"

      Examples:
        | start | arrival |
        | 1     | 3       |
        | 2     | 1       |
        | 3     | 4       |
        | 4     | 2       |

  @N-10 @kata
  Rule: The viewer shows the ladder and the rider's position
    사다리를 탈 때는 사다리 그림 위에 타는 사람의 위치를 *로 함께 보여 준다.

    Scenario: A star marks where the rider is after each row
      Given chance lays these rungs:
        """
        |     |     |     |
        |-----|     |-----|
        |     |-----|     |
        """
      When the player rides from pole 4
      Then the game shows:
        """
            1     2     3     4
            |     |     |     *
            |-----|     *-----|
            |     *-----|     |
            1     2     3     4

        도착한 사다리: 2
        """

  @N-11 @house
  Rule: With --steps the viewer prints each row's directions, before and after the move
    --steps를 주면 그림 대신 층마다 방향 숫자를 움직이기 전과 후로 나란히 보여 준다.

    Scenario: The star follows the rider through the numbers
      Given rides are shown as directions
      And chance lays these rungs:
        """
        |     |     |     |
        |-----|     |-----|
        |     |-----|     |
        """
      When the player rides from pole 1
      Then the game shows:
        """
        1: 0* 0 0 0 -> 0* 0 0 0
        2: 1* -1 1 -1 -> 1 -1* 1 -1
        3: 0 1* -1 0 -> 0 1 -1* 0

        도착한 사다리: 3
        """

  @N-12 @house
  Rule: The start must be one of the poles, and the game ends on Q or once every pole has been ridden
    없는 번호는 받지 않으며, Q를 치거나 모든 번호를 한 번씩 타면 게임이 끝난다.

    Background:
      Given chance lays these rungs:
        """
        |-----|
        """

    Scenario Outline: There is no pole "<start>"
      When the player answers "<start>"
      Then the game refuses because <reason>
      And the game asks again for a start

      Examples:
        | start | reason                      |
        | 0     | the number is out of range  |
        | 3     | the number is out of range  |
        | left  | the answer is not a number  |
        | q     | the letter is in lower case |

    Scenario: The player quits
      When the player answers "Q"
      Then the game ends without a word

    Scenario: A pole ridden twice counts once
      When the player rides from pole 1
      And the player rides from pole 1
      Then the game asks for a start
      When the player rides from pole 2
      Then the game shows:
        """
            1     2
            *-----|
            1     2

        도착한 사다리: 1
        """
      And the game ends
