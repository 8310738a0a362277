@bridge
Feature: Building the bridge
  The player chooses how long the bridge is. Chance chooses which tiles hold.

  @B-01 @kata
  Rule: The game announces itself and asks for the length
    게임을 켜면 시작 인사가 나오고, 이어서 다리 길이를 묻는다.

    Scenario: The first screen
      When the game starts
      Then the game says "다리 건너기 게임을 시작합니다."
      And the game asks for the length

  @B-02 @kata
  Rule: The length is a number from 3 to 20
    다리는 짧게는 3칸, 길게는 20칸까지 놓을 수 있다.

    Scenario Outline: The length <length> is <verdict>
      Given the game has started
      When the player answers "<length>"
      Then the length is <verdict>

      Examples:
        | length | verdict  |
        | 2      | refused  |
        | 3      | accepted |
        | 20     | accepted |
        | 21     | refused  |
        | -5     | refused  |
        | a      | refused  |

  @B-03 @kata
  Rule: Each step has one safe tile, chosen by one random draw
    걸음마다 난수를 하나씩 뽑아 0이면 아래쪽, 1이면 위쪽을 안전한 칸으로 삼는다.

    @scripted
    Scenario: Draws 1, 0, 0 make U, D, D
      Given the random draws 1, 0, 0
      And a bridge of 3 steps
      When the player moves U, D, D
      Then the player has succeeded in 1 attempt

    @scripted
    Scenario: Draws 1, 0, 1 make U, D, U
      Given the random draws 1, 0, 1
      And a bridge of 3 steps
      When the player moves U, D, U
      Then the map is:
        """
        [ O |   | O ]
        [   | O |   ]
        """
      And the player has succeeded in 1 attempt

    Scenario: Nobody can learn the bridge by heart
      Given a bridge of 14 steps
      Then new games have different safe tiles
      And every step is safe above in some games, and below in others
