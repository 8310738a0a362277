@ladder
Feature: A fair ladder
  With a coin toss for every gap, 8 players and 10 rows, the leftmost player lands straight below
  29% of the time and at the far end 0.6%. So the outcome is drawn first, and the rungs lead to it.

  @L-20 @house
  Rule: A ladder with at least as many rows as players is fair
    높이가 인원수 이상이면(둘이면 한 층이어도) 어떤 결과든 나올 확률이 같다.

    Scenario Outline: <players> players and <rows> rows
      When the game builds <ladders> ladders of <players> poles and <rows> rows
      Then each of the <outcomes> outcomes occurs 60 to 140 times

      Examples:
        | players | rows | ladders | outcomes |
        | 2       | 1    | 200     | 2        |
        | 4       | 4    | 2400    | 24       |
        | 4       | 9    | 2400    | 24       |

  @L-21 @house
  Rule: With at least two more rows than players, every pair of neighbouring poles is joined
    높이가 인원수보다 두 층 이상 넉넉하면 이웃한 세로줄 사이마다 가로줄이 적어도 하나 있다.

    Scenario: No pole is cut off from its neighbours
      When the game builds 200 ladders of 3 poles and 5 rows
      Then in each of them every pair of neighbouring poles is joined

  @L-22 @house
  Rule: A shorter ladder gets its rungs from coin tosses, and the game warns that it is not fair
    높이가 인원수보다 낮은 사다리도 탈 수는 있지만, 공평하지 않다는 것과 필요한 높이를 표준 오류로 알린다.

    Scenario: Three players and two rows
      Given the players "ann,bob,cat" and the results "100,200,300"
      When chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      Then standard error says "참고: 사다리가 낮아서 공평하지 않습니다. 높이가 3 이상이면 모든 결과가 같은 확률로 나옵니다."
      And the game asks for a name to look up

    Scenario Outline: <players> players and <rows> rows need no warning
      Given the players "<names>" and the results "<names>"
      And chance will lay no rungs on <players> poles and <rows> rows
      When the player answers "<rows>"
      Then a ladder appears without a warning

      Examples:
        | names | players | rows |
        | a,b,c | 3       | 3    |
        | a,b   | 2       | 1    |

    Scenario: The first player cannot cross three gaps in two rows
      When the game builds 200 ladders of 4 poles and 2 rows
      Then the first player reaches only the poles "1 2 3"
