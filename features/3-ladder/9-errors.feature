@ladder
Feature: Error messages
  The kata leaves the wording of errors open. This is how dari words them.

  @L-23 @house
  Rule: An error message says what is wrong, and then what is allowed
    오류 메시지는 무엇이 잘못되었는지 알려 준 다음, 입력할 수 있는 값을 안내한다.

    Scenario Outline: The names "<answer>"
      Given the game has started
      When the player answers "<answer>"
      Then the game shows:
        """
        [ERROR] <what is wrong> 5자 이내의 서로 다른 이름을 2~100개 입력하세요.
        """

      Examples:
        | answer      | what is wrong                                                  |
        | ann         | 입력한 이름이 1개입니다.                                       |
        | ann,joseph  | 너무 깁니다: 'joseph'.                                         |
        | ann,,bob    | 비어 있는 이름이 있습니다.                                     |
        | ann,bob,bob | 같은 이름이 두 번 나옵니다: 'bob'.                             |
        | ann,all     | 'all'은 전체 결과를 볼 때 쓰는 말이라 이름으로 쓸 수 없습니다. |

    Scenario Outline: The results "<answer>"
      Given the players "ann,bob"
      When the player answers "<answer>"
      Then the game shows:
        """
        [ERROR] <what is wrong> 5자 이내의 결과를 참여자 수만큼 입력하세요.
        """

      Examples:
        | answer   | what is wrong                                      |
        | 1,2,3    | 참여자는 2명인데 결과는 3개입니다.                 |
        | 1,500000 | 너무 깁니다: '500000'.                             |
        | 1,1      | 결과가 모두 같습니다. 적어도 하나는 달라야 합니다. |

    Scenario: A height of 0
      Given the players "ann,bob" and the results "100,200"
      When the player answers "0"
      Then the game shows:
        """
        [ERROR] 범위를 벗어났습니다. 높이는 1부터 10,000까지의 숫자여야 합니다.
        """

    Scenario: A name that is not in the game
      Given the players "ann,bob" and the results "100,200"
      And chance lays these rungs:
        """
        |-----|
        """
      When the player asks for the result of "eve"
      Then the game shows:
        """
        [ERROR] 참여자 중에 없는 이름입니다: 'eve'. 참여자 이름이나 all을 입력하세요.
        """

  @L-24 @house
  Rule: Names with spaces between them get a hint about commas
    이름을 띄어쓰기로 나눠 적으면 쉼표로 구분하라고 알려 준다.

    Scenario Outline: "<names>" has no comma
      Given the game has started
      When the player answers "<names>"
      Then the game refuses because the commas are missing
      And the game asks again for the names

      Examples:
        | names          |
        | 철수 영희 민수 |
        | a b            |

    Scenario: Among commas, a long name with a space is only too long
      Given the game has started
      When the player answers "mary ann,bob"
      Then the game refuses because the name is too long

  @L-25 @house
  Rule: "ALL" gets a hint about letter case
    all을 대문자로 치면 소문자로 치라고 알려 준다.

    Scenario Outline: <answer> for all
      Given the players "ann,bob" and the results "100,200"
      And chance lays these rungs:
        """
        |-----|
        """
      When the player answers "<answer>"
      Then the game shows:
        """
        [ERROR] 대문자 대신 소문자를 써야 합니다. 참여자 이름이나 all을 입력하세요.
        """

      Examples:
        | answer |
        | ALL    |
        | All    |
