Feature: The exact transcripts
  Prompts and result lines are a protocol that other solutions and their tests share. A line that
  starts with > was typed. These seeds give the same games in every release.

  @C-09 @house
  Rule: Each game prints exactly its transcript, including the blank lines
    세 게임의 화면은 빈 줄 하나까지 아래와 똑같다.

    @bridge
    Scenario: Across the bridge at the second attempt
      Given "dari bridge --seed 19" has started
      When the player answers "3", "U", "U", "R", "U", "D", "D"
      Then the whole game reads exactly:
        """
        다리 건너기 게임을 시작합니다.

        다리의 길이를 입력해주세요.
        > 3

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        > U
        [ O ]
        [   ]

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        > U
        [ O | X ]
        [   |   ]

        게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
        > R
        이동할 칸을 선택해주세요. (위: U, 아래: D)
        > U
        [ O ]
        [   ]

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        > D
        [ O |   ]
        [   | O ]

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        > D
        [ O |   |   ]
        [   | O | O ]

        최종 게임 결과
        [ O |   |   ]
        [   | O | O ]

        게임 성공 여부: 성공
        총 시도한 횟수: 2
        """
      And the game ends with status 0

    @bridge
    Scenario: Giving up on the bridge
      Given "dari bridge --seed 19" has started
      When the player answers "3", "D", "Q"
      Then the screen is exactly:
        """
        최종 게임 결과
        [   ]
        [ X ]

        게임 성공 여부: 실패
        총 시도한 횟수: 1
        """
      And the game ends with status 0

    @numbered
    Scenario: One ride on the numbered ladder
      Given "dari numbered --seed 150" has started
      When the player answers "4", "4", "1", "Q"
      Then the whole game reads exactly:
        """
        사다리 타기 게임을 시작합니다.

        참여자 수를 입력해주세요.
        > 4

        사다리 높이를 입력해주세요.
        > 4

            1     2     3     4
            |     |     |     |
            |-----|     |-----|
            |     |-----|     |
            |     |     |     |
            1     2     3     4

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        > 1

            1     2     3     4
            *     |     |     |
            |-----*     |-----|
            |     |-----*     |
            |     |     *     |
            1     2     3     4

        도착한 사다리: 3

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        > Q
        """

    @numbered
    Scenario: The same ride, step by step
      Given "dari numbered --seed 150 --steps" has started
      When the player answers "4", "4", "1"
      Then the screen is exactly:
        """

        1: 0* 0 0 0 -> 0* 0 0 0
        2: 1* -1 1 -1 -> 1 -1* 1 -1
        3: 0 1* -1 0 -> 0 1 -1* 0
        4: 0 0 0* 0 -> 0 0 0* 0

        도착한 사다리: 3

        몇 번째 사다리를 탈지 입력해주세요. (종료: Q)
        """

    @ladder
    Scenario: The named ladder
      Given "dari ladder --seed friday" has started
      When the player answers "pobi,honux,crong,jk", "꽝,5000,꽝,3000", "5", "pobi", "all"
      Then the whole game reads exactly:
        """
        참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)
        > pobi,honux,crong,jk

        실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)
        > 꽝,5000,꽝,3000

        최대 사다리 높이는 몇 개인가요?
        > 5

        사다리 결과

         pobi honux crong    jk
            |     |     |-----|
            |     |     |     |
            |     |-----|     |
            |     |     |     |
            |-----|     |-----|
           꽝  5000    꽝  3000

        결과를 보고 싶은 사람은?
        > pobi

        실행 결과
        5000

        결과를 보고 싶은 사람은?
        > all

        실행 결과
        pobi : 5000
        honux : 3000
        crong : 꽝
        jk : 꽝
        """
      And the game ends with status 0
