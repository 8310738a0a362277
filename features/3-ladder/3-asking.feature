@ladder
Feature: Asking for results
  The players can see their results one at a time, or all at once.

  @L-15 @kata
  Rule: A name gets that player's result, and an unknown name is refused
    이름을 치면 "실행 결과" 아래에 그 사람의 결과가 나오고, 없는 이름은 받지 않는다.

    Background:
      Given the players "ann,bob,cat" and the results "100,200,300"
      And chance lays these rungs:
        """
        |     |     |
        """

    Scenario Outline: With no rung in the way, <name> gets <result>
      When the player asks for the result of "<name>"
      Then the game shows:
        """
        실행 결과
        <result>
        """

      Examples:
        | name | result |
        | ann  | 100    |
        | bob  | 200    |
        | cat  | 300    |

    Scenario: A name that is not in the game
      When the player asks for the result of "eve"
      Then the game refuses because no player has that name
      And the game asks again for a name to look up

  @L-14 @kata
  Rule: A player's result is the one reached by following the printed ladder
    각자의 결과는 화면에 그려진 사다리를 그대로 따라 내려가서 닿는 결과다.

    Scenario Outline: The path of <name> ends at <result>
      Given the players "ann,bob,cat" and the results "100,200,300"
      And chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      When the player asks for the result of "<name>"
      Then the game shows:
        """
        실행 결과
        <result>
        """

      Examples:
        | name | result |
        | ann  | 300    |
        | bob  | 100    |
        | cat  | 200    |

  @L-16 @kata
  Rule: Answering "all" lists every player's result and ends the game
    all을 치면 "실행 결과" 아래에 모두의 결과를 한꺼번에 보여 주고 게임을 마친다.

    Scenario: Everyone at once, in the order typed, though ann has asked already
      Given the players "bob,cat,ann" and the results "100,200,300"
      And chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      When the player asks for the result of "ann"
      And the player answers "all"
      Then the game shows:
        """
        실행 결과
        bob : 300
        cat : 100
        ann : 200
        """
      And the game ends

  @L-17 @kata
  Rule: The game also ends once every player's result has been shown
    한 명씩 물어 모두의 결과가 나와도 게임이 끝나며, 같은 사람을 또 물으면 답은 하되 한 번으로 센다.

    Scenario: Asking twice is answered, and counts once
      Given the players "ann,bob,cat" and the results "100,200,300"
      And chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      When the player asks for the result of "cat"
      And the player asks for the result of "ann"
      And the player asks for the result of "cat"
      Then the game shows:
        """
        실행 결과
        200
        """
      And the game asks for a name to look up
      When the player asks for the result of "bob"
      Then the game shows:
        """
        실행 결과
        100
        """
      And the game ends

    Scenario: An unknown name does not count
      Given the players "ann,bob" and the results "100,200"
      And chance lays these rungs:
        """
        |-----|
        """
      When the player asks for the result of "eve"
      And the player asks for the result of "ann"
      Then the game asks for a name to look up
