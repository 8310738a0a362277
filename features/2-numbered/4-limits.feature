@numbered
Feature: What the list leaves open
  The kata sets no upper limits. Nor does it say how the number of rungs is drawn, or how the game
  words its greeting and its errors.

  @N-13 @house
  Rule: There are at most 1,000 players and 10,000 rows
    인원은 1,000명, 높이는 10,000층이 한도다.

    Scenario Outline: <players> players and <height> rows get their ladder
      Given chance will lay no rungs on <players> poles and <height> rows
      And the game has started
      When the player answers "<players>"
      And the player answers "<height>"
      Then the ladder has <players> poles and <height> rows

      Examples:
        | players | height |
        | 1000    | 1      |
        | 2       | 10000  |

    Scenario: One player too many, and then one row too many
      Given the game has started
      When the player answers "1001"
      Then the game refuses because the number is out of range
      And the game asks again for the number of players
      When the player answers "2"
      And the player answers "10001"
      Then the game refuses because the number is out of range
      And the game asks again for the height

  @N-14 @house
  Rule: The number of rungs is drawn uniformly from 1 to the most that fit, and such a ladder is not fair
    가로줄 수는 1개부터 놓을 수 있는 최대 개수 사이에서 고르게 뽑는데, 이런 사다리는 공평하지 않아 도움말이 dari draw를 권한다.

    Scenario: Five players and two rows have room for four rungs
      When the game builds 400 ladders of 5 poles and 2 rows
      Then each number of rungs from 1 to 4 occurs 75 to 125 times, and no other does

    Scenario: The help points to the fair draw
      Then the help says "not fair"
      And the help says "dari draw"

  @N-15 @house
  Rule: The game opens with a greeting
    게임을 켜면 시작 인사가 먼저 나온다.

    Scenario: The first screen
      When the game starts
      Then the game shows:
        """
        사다리 타기 게임을 시작합니다.
        """

  @N-16 @house
  Rule: An error message says what is wrong, and then what is allowed
    오류 메시지는 무엇이 잘못되었는지 알려 준 다음, 입력할 수 있는 값을 안내한다.

    Scenario: Too few players
      Given the game has started
      When the player answers "1"
      Then the game shows:
        """
        [ERROR] 범위를 벗어났습니다. 참여자 수는 2부터 1,000까지의 숫자여야 합니다.
        """

    Scenario: A word for the height
      Given the game has started
      And the player has answered "2"
      When the player answers "high"
      Then the game shows:
        """
        [ERROR] 숫자가 아닙니다. 높이는 1부터 10,000까지의 숫자여야 합니다.
        """

    Scenario: A pole that is not there
      Given chance lays these rungs:
        """
        |-----|
        """
      When the player rides from pole 3
      Then the game shows:
        """
        [ERROR] 범위를 벗어났습니다. 사다리 위에 적힌 번호나 Q를 입력해주세요.
        """
