Feature: Reading people's own lists
  A list is read as its owner meant it, or refused with the reason. It is never silently misread.
  In these steps \n is a line end, \t a tab, and \xff a raw byte.

  @D-13 @house
  Rule: A list has a name per line or one line of names, in UTF-8 unless a byte order mark or --encoding says otherwise
    명단은 한 줄에 한 명씩 적어도 한 줄에 이어 적어도 되고, 빈 줄은 세지 않으며, 인코딩은 BOM이나 --encoding이 없으면 UTF-8로 읽는다.

    Scenario Outline: <form>
      Given a file "list.txt" with "<content>"
      When the player runs "dari draw --file list.txt --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

      Examples:
        | form                   | content                                      |
        | Blank lines            | \n철수\n \n영희\n\n                          |
        | Windows line ends      | \ufeff철수\r\n영희\r\n                       |
        | Old Mac line ends      | 철수\r영희                                   |
        | Commas                 | 철수, 영희,\n                                |
        | Tabs                   | 철수\t영희                                   |
        | Semicolons             | 철수;영희                                    |
        | Full-width commas      | 철수，영희、                                 |
        | UTF-16                 | \xff\xfe\xa0\xcc\x18\xc2\n\x00\x01\xc6\x6c\xd7 |

    Scenario: A CSV from Korean Excel is refused with all that its owner needs
      Given a file "class.csv" with "\xc3\xb6\xbc\xf6\r\n\xbf\xb5\xc8\xf1\r\n"
      When the player runs "dari draw --file class.csv"
      Then the command is refused, naming "--encoding cp949를 붙이거나, 엑셀 파일(.xlsx)을 그대로 넣어주세요"
      When the player runs "dari draw --file class.csv --encoding cp949 --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

    Scenario Outline: A list in <encoding> is never taken for Korean
      Given a file "list.txt" with "Ann\n<bytes>\n"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "2번째 줄: UTF-8이 아닙니다"
      When the player runs "dari draw --file list.txt --encoding <encoding> --preview"
      Then the names are "Ann, <name>"

      Examples:
        | encoding     | bytes            | name |
        | GBK          | \xcd\xf5\xb7\xbc | 王芳 |
        | shift_jis    | \x8eR\x93c       | 山田 |
        | cp932        | \x8eR\x93c       | 山田 |
        | windows-1251 | \xc8\xe2\xe0\xed | Иван |
        | cp850        | Jos\x82          | José |

    Scenario: An encoding that does not exist
      When the player runs "dari draw --file list.txt --encoding excel"
      Then the usage is refused, naming "such as cp949"

    Scenario: The list of absent people is read in that encoding too
      Given a file "away.csv" with "\xc3\xb6\xbc\xf6\r\n"
      When the player runs "dari draw 철수 영희 민수 --without-file away.csv --encoding cp949 --preview"
      Then the names are "영희, 민수"

    Scenario: Text that was garbled before it was saved is refused
      Given a file "list.txt" with "철수\n영\ufffd\n"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "2번째 줄: 깨진 글자"

  @D-14 @house
  Rule: In a table, the names come from the column with a usual heading, or from the one chosen with --column
    표에서는 이름, 성명 같은 머리글의 열이나 --column으로 고른 열을 읽고, 어느 열인지 알 수 없으면 뽑지 않는다.

    Scenario: A class roster with a title, an empty row and a comma in a name
      Given a file "class.csv" with:
        """
        3학년 2반,,
        ,,
        번호,성 명,비고
        1,철수,
        2,"Lee, Ann",교환학생
        합계,2명,
        """
      When the player runs "dari draw --file class.csv --format list"
      Then the output has "Lee, Ann : "
      And standard error has "참가자 2명 (처음: 철수, 마지막: Lee, Ann)"
      And standard error has "건너뛰었습니다: 1번째 줄 '3학년 2반', 6번째 줄 '합계'"

    Scenario Outline: <form>
      Given a file "list.csv" with "<content>"
      When the player runs "dari draw --file list.csv --seed friday --format list <options>"
      Then the results are "영희 : 1, 철수 : 2"

      Examples:
        | form                         | content                          | options       |
        | A heading over one column    | 이름\n철수\n영희                 |               |
        | Semicolons and capitals      | No;NAME\n1;철수\n2;영희          |               |
        | Tabs                         | 참가자\t팀\n철수\t가\n영희\t나   |               |
        | A column by its heading      | 선수,등번호\n철수,7\n영희,9      | --column 선수 |
        | A column by its number       | 선수,등번호\n철수,7\n영희,9      | --column 1    |
        | A form's question            | 시각,이름을 입력하세요\n9:00,철수\n9:05,영희 |   |
        | Every cell                   | 철수,\n,영희                     | --every-cell  |

    Scenario Outline: <name> is not dropped for the word <word> in another column
      Given a file "list.csv" with "<name>,<word>\nBob,<other>\nCat,<other>"
      When the player runs "dari draw --file list.csv --column 1 --preview"
      Then the names are "<name>, Bob, Cat"
      And standard error has "1번째 줄 '<name>': 머리글일 수 있습니다"

      Examples:
        | name | word   | other  |
        | Ann  | No     | Yes    |
        | 철수 | 학생   | 교사   |
        | 철수 | 참가자 | 진행자 |

    Scenario Outline: The header <header> is left out, and reported
      Given a file "list.csv" with "<header>\n<rows>"
      When the player runs "dari draw --file list.csv --preview <options>"
      Then the names are "철수, 영희"
      And standard error has "1번째 줄은 머리글로 읽었습니다: <quoted>"

      Examples:
        | header      | rows                 | options    | quoted           |
        | 학번,지원자 | 101,철수\n102,영희   | --column 2 | '학번', '지원자' |
        | 지원자,부서 | 철수,영업\n영희,개발 | --column 1 | '지원자', '부서' |
        | 이름        | 철수\n영희           |            | '이름'           |

    Scenario: Two tables side by side
      Given a file "list.csv" with "번호,이름,번호,이름\n1,김하나,3,박세찬\n2,이두리,4,최네모"
      When the player runs "dari draw --file list.csv --column 이름 --preview"
      Then the names are "김하나, 이두리, 박세찬, 최네모"

    Scenario: A name that only ends like a heading
      Given a file "list.txt" with "Noname\nAnn\nBo"
      When the player runs "dari draw --file list.txt --preview"
      Then the names are "Noname, Ann, Bo"
      And nothing is on standard error

    Scenario Outline: <what> is skipped, and reported
      Given a file "list.txt" with "<content>"
      When the player runs "dari draw --file list.txt --preview"
      Then the names are "철수, 영희"
      And standard error has "건너뛰었습니다: <quoted>"

      Examples:
        | what            | content                        | quoted           |
        | A ruled line    | 철수\n-----\n영희              | 2번째 줄 '-----' |
        | A dash          | 번호,이름\n1,철수\n2,-\n3,영희 | 3번째 줄 '-'     |
        | Excel's hint    | SEP=;\n철수\n영희              | 1번째 줄 'SEP=;' |

    Scenario Outline: The error value <value> is refused, with its line
      Given a file "list.csv" with "번호,이름\n1,김하나\n2,<value>\n3,박세찬"
      When the player runs "dari draw --file list.csv"
      Then the command is refused, naming "3번째 줄 '<value>': 이름이 아니라 스프레드시트의 오류 값"

      Examples:
        | value   |
        | #N/A    |
        | #REF!   |
        | Err:502 |

    Scenario Outline: A table with <headings> is refused, with its columns
      Given a file "list.csv" with "<content>"
      When the player runs "dari draw --file list.csv"
      Then the command is refused, naming "<columns>"
      And standard error has "--every-cell"

      Examples:
        | headings         | content                      | columns              |
        | no usual heading | 철수,영희\n민수,지은         | 1 '철수', 2 '영희'   |
        | two              | 이름,Name\n철수,Cheol\n영희,Y | 1 '이름', 2 'Name'   |

    Scenario Outline: <doubt> is refused, with its line
      Given a file "list.txt" with "<content>"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "<cause>"

      Examples:
        | doubt                     | content                            | cause                            |
        | A heading under names     | 철수\n영희\n명단\n민수\n지은       | 2번째 줄 '영희': 제목으로 보고   |
        | A heading beside names    | 명단,철수,영희                     | 1번째 줄 '명단': 사람이 아니라   |
        | A second, different table | 이름,반\n철수,1\n번호,성명\n1,영희 | 3번째 줄 '번호': 열 구성이 다른  |
        | A table of who joined     | 이름,반\n철수,1\n이름,입장\n철수,9 | 3번째 줄 '이름': 열 구성이 다른  |
        | A table made of spaces    | 번호 이름\n1 철수\n2 영희          | 1번째 줄 '번호 이름': 공백이나   |

  @D-15 @house
  Rule: A name with control characters is refused, and so is one that appears twice
    제어 문자가 든 이름은 받지 않고, 같은 이름이 두 번 나오면 두 자리를 짚어 주고 구별할 방법을 알려 준다.

    Scenario: A name that would ring the bell
      When the player runs "dari draw 철수 영\x07희"
      Then the command is refused, naming "2번째 이름 '영\a희': 제어 문자(U+0007)"

    Scenario: A name in colour, under a heading
      Given a file "list.txt" with "이름\n\x1b[32m철수\n영희\n"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "2번째 줄(1번째 이름) '\x1b[32m철수': 제어 문자(U+001B)"

    Scenario: An invisible space does not make a second ticket
      Given a file "list.txt" with "철수\n\n영희\n철수\u200b\n"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "1번째 줄(1번째 이름), 4번째 줄(3번째 이름)"

    Scenario: Every name that appears twice is reported at once
      When the player runs "dari draw 철수 영희 민수 영희 철수 철수"
      Then the command is refused, naming "'영희': 2번째 이름, 4번째 이름"
      And standard error has "'철수': 1번째 이름, 5번째 이름, 6번째 이름"

    Scenario: Two pupils with the same name are told apart by their numbers
      Given a file "class.csv" with "학번,이름\n10213,김민준\n10227,김민준\n"
      When the player runs "dari draw --file class.csv"
      Then the command is refused, naming "--column"
      When the player runs "dari draw --file class.csv --column 이름 --column 학번"
      Then the output has "김민준 10213 : "

  @D-16 @house
  Rule: Input over a limit is refused at once, and the error names the limit
    128 MiB나 이름 100만 개를 넘는 입력은 끝까지 읽지 않고 한도를 알려 주며 거절한다.

    Scenario: A list that never ends
      Given an input that never ends
      When the player runs "dari draw"
      Then the command is refused, naming "128 MiB"

    Scenario: One name too many
      Given a list of 1000001 names
      When the player runs "dari draw"
      Then the command is refused, naming "1,000,000"
