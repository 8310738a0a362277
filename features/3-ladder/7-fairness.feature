@ladder
Feature: A fair ladder
  With a coin toss for every gap, 8 players and 10 rows, the leftmost player lands straight below
  29% of the time and at the far end 0.6%. So the outcome is drawn first, and the rungs lead to it.

  @L-20 @house
  Rule: A ladder with at least as many rows as players is fair
    높이가 인원수 이상이면(둘이면 한 층이어도) 어떤 결과든 나올 확률이 같다.

    @dari
    Scenario Outline: <players> players on the shortest fair ladder
      Given a ladder of <players> players and <rows> rows
      Then in <games> games the first player reaches each pole between <least> and <most> times

      Examples:
        | players | rows | games | least | most |
        | 2       | 1    | 20    | 5     | 15   |
        | 6       | 6    | 120   | 10    | 30   |

  @L-21 @house
  Rule: With two rows to spare, every pair of neighbouring poles is joined
    높이가 인원수보다 두 층 이상 넉넉하면 이웃한 세로줄 사이마다 가로줄이 적어도 하나 있다.

    Scenario: No pole stands alone
      Given a ladder of 3 players and 5 rows
      Then every pair of neighbouring poles is joined, in this game and in 23 more

  @L-22 @house
  Rule: A shorter ladder is played with coin flips, and says that it is not fair
    높이가 인원수보다 낮은 사다리도 탈 수는 있지만, 공평하지 않다는 것과 필요한 높이를 표준 오류로 알린다.

    Scenario: Seven players and six rows
      Given a ladder of 7 players and 6 rows
      Then one line on standard error mentions "7"

    @dari
    Scenario Outline: <players> players and <rows> rows need no warning
      Given a ladder of <players> players and <rows> rows
      Then standard error is silent

      Examples:
        | players | rows |
        | 7       | 7    |
        | 2       | 1    |
