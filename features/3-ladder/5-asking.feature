@ladder
Feature: Asking for results
  The players learn their fate one at a time, or all at once.

  Background:
    Given a ladder from "ann,bob,cat" to "100,200,300"

  @L-15 @kata
  Rule: A name gets that player's result, and an unknown name is refused
    이름을 치면 "실행 결과" 아래에 그 사람의 결과가 나오고, 없는 이름은 받지 않는다.

    Scenario: A player
      When the player asks for the result of "bob"
      Then one of the results is shown under "실행 결과"

    Scenario: A stranger
      When the player asks for the result of "eve"
      Then no result is shown, and the name is refused

  @L-16 @kata
  Rule: all lists every player's result and ends the game
    all을 치면 모두의 결과를 한꺼번에 보여 주고 게임을 마친다.

    Scenario: Everyone at once
      When the player asks for all results
      Then every player is listed with a result under "실행 결과"
      And the game ends

    Scenario: Someone who has been asked for is listed too
      When the player asks for the result of "ann"
      And the player asks for all results
      Then every player is listed with a result under "실행 결과"

  @L-17 @kata
  Rule: The game also ends once every player has been asked for
    한 명씩 물어 모두의 결과가 나와도 게임이 끝나며, 같은 사람을 또 물으면 답은 하되 한 번으로 센다.

    Scenario: One after another
      When the player asks for the results of "cat", "ann", "bob"
      Then the game ends

    Scenario: Asking twice is answered, and counts once
      When the player asks for the results of "ann", "bob", "ann"
      Then one of the results is shown under "실행 결과"
      And the game asks for a name to look up
