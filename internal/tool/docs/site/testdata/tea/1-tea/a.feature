Feature: Tea
  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Then it is "hot"

  @A-02 @kata
  Rule: Tea cools
    차는 식는다.

    Scenario Outline: Later
      Then it is "<warmth>"
      And it is "hot"

      Examples:
        | warmth |
        | hot    |
        | cold   |

  @A-03 @house
  Rule: Tea is shared
    차는 나눠 마신다.

    Scenario: For two
      Then it is "hot"

    @later
    Scenario: For three
      Then it is "hot"

  @A-04 @house @later
  Rule: Cups are washed
    잔은 씻는다.

    Scenario: A cup
      Then it is "hot"
