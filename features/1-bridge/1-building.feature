@bridge
Feature: Building the bridge
  The player chooses how long the bridge is. Chance chooses which tiles hold.

  @B-01 @kata
  Rule: The game announces itself and asks for the length
    게임을 켜면 "다리 건너기 게임을 시작합니다."라고 인사하고, 이어서 다리 길이를 묻는다.

    Scenario: The first screen
      When the game starts
      Then the game shows:
        """
        다리 건너기 게임을 시작합니다.
        """
      And the game asks for the length

  @B-03 @kata
  Rule: Each step has one safe tile, chosen by one random draw
    걸음마다 난수를 하나씩 뽑아 0이면 아래쪽, 1이면 위쪽을 안전한 칸으로 삼는다.

    Scenario Outline: After the draws <draws>, moving <moves> ends on a tile that <fate>
      Given chance draws <draws>
      And the game has started
      When the player answers "3"
      And the player moves <moves>
      Then the tile <fate>

      Examples:
        | draws   | moves   | fate      |
        | 1, 0, 0 | U       | holds     |
        | 1, 0, 0 | D       | gives way |
        | 0, 1, 1 | D       | holds     |
        | 1, 0, 1 | U, D, U | holds     |
        | 1, 0, 0 | U, D, U | gives way |
