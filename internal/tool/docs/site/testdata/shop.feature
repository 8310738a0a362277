@till
Feature: Paying <script>
  As a customer
  I want to pay <script>

  Scenario: In cash <script>
    Given these coins <script>:
      | <script> | two | three | four | five | six | seven | eight | nine | ten | eleven |
    When I pay

  @<script>
  Rule: Cards are taken
    Scenario Outline: By card
      Then <card> is taken

      Examples: Known <script>
        | card     |
        | <script> |

      Examples:
        | since | card |
        | May   | blue |

    Scenario: By voucher

  @R-07
  Rule: Receipts are kept
    @no-console
    Scenario: Receipts are kept
