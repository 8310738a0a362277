@numbered
Feature: Laying the rungs
  Chance decides how many rungs there are, and then where they go.

  @N-05 @kata
  Rule: The number of rungs is random, and at most players × height × 0.5
    가로줄 수는 판마다 새로 뽑되, 인원과 높이를 곱한 값의 절반을 넘지 않는다.

    Scenario: A large ladder
      Given a numbered ladder for 20 players with 30 rows
      Then it has at most 300 rungs, and new games have other numbers of rungs

  @N-06 @kata
  Rule: Rungs sit at random places, never two side by side
    가로줄은 아무 데나 놓이지만, 같은 층에서 옆으로 맞붙지는 않는다.

    Scenario: No ladder is like the last
      Given a numbered ladder for 10 players with 20 rows
      Then new games have different ladders

    Scenario: A rider never has to choose between left and right
      Given a numbered ladder for 20 players with 30 rows
      Then no two rungs touch, in this game or in 3 more

    @dari
    Scenario: One rung above another is fine
      Given the seed "3"
      When the player asks for 2 players and 3 rows
      Then the screen is exactly:
        """

            1     2
            |-----|
            |-----|
            |-----|
            1     2

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        """

  @N-07 @kata
  Rule: Exactly the chosen number of rungs is placed, and placing always finishes
    뽑은 개수만큼의 가로줄을 빠짐없이 놓으며, 놓을 자리를 찾다가 멈춰 버리는 일은 없다.

    Scenario: Three players, for whom trying places at random hangs one game in three
      Given a numbered ladder for 3 players with 10 rows
      Then 19 more games each get their ladder

    @domain
    Scenario Outline: Chance chooses <rungs> of the 18 rungs that fit
      When the model scatters rungs over 6 poles and 6 rows, and chance chooses <rungs>
      Then it has laid <rungs> rungs

      Examples:
        | rungs |
        | 1     |
        | 17    |
        | 18    |
