@numbered
Feature: Laying the rungs
  Chance decides how many rungs there are, and then where they go. These rules are about chance
  itself, so their examples look at many ladders instead of one.

  @N-05 @kata
  Rule: The number of rungs is random, and at most players × height × 0.5
    가로줄 수는 판마다 새로 뽑되, 인원과 높이를 곱한 값의 절반을 넘지 않는다.

    Scenario: Four players and two rows have six gaps, but may have only four rungs
      When the game builds 200 ladders of 4 poles and 2 rows
      Then their numbers of rungs differ, and none has more than 4

    @domain
    Scenario Outline: <players> players and <rows> rows get at most <rungs> rungs
      When a ladder of <players> poles and <rows> rows chooses as many rungs as it can
      Then it has chosen <rungs>

      Examples:
        | players | rows | rungs |
        | 2       | 1    | 1     |
        | 5       | 3    | 6     |
        | 20      | 30   | 300   |

  @N-06 @kata
  Rule: Rungs are placed at random, and never side by side
    가로줄은 아무 데나 놓이지만, 같은 층에서 옆으로 맞붙지는 않는다.

    Scenario: A rider never has to choose between left and right
      When the game builds 200 ladders of 5 poles and 4 rows
      Then no two rungs touch, though some rows have two
      And every gap of every row has a rung in some ladders, and none in others

    @domain
    Scenario: A row does not take a rung that would touch another
      Given a row is laid as "|-----|     |"
      When it is asked for a rung to the right of pole 2
      Then it refuses, and stays "|-----|     |"

  @N-07 @kata
  Rule: Exactly the chosen number of rungs is placed, and placing always finishes
    뽑은 개수만큼의 가로줄을 빠짐없이 놓으며, 놓을 자리를 찾다가 멈춰 버리는 일은 없다.

    Scenario: With three players one rung fills a row, so a search for a free place might never end
      Then the game builds 200 ladders of 3 poles and 10 rows without getting stuck

    @domain
    Scenario Outline: <rungs> of the 18 rungs that fit
      When the bridge creator is asked for <rungs> rungs on 6 poles and 6 rows
      Then it has laid <rungs>

      Examples:
        | rungs |
        | 1     |
        | 17    |
        | 18    |
