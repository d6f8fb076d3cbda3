# Public sessions of other people, which nothing is fitted or fixed on. They decide the release, and show totals only.
# The labels are a census, model-labelled by two blind runs of one model. Each machine is a repository's owner.
format: wicket-window
version: 1
fitting: kept-out
time_zone: UTC
from: 2025-06-01
to: 2026-12-31
hosts: [claude-code, codex]
sources:
  - path: 1natsu-vacation-agent-skills
    repository: github.com/1natsu-vacation/agent-skills
    licence: MIT
    machine: 1natsu-vacation
    transcripts:
      - commit: 3eefd36f2f08f792870d25c64e1f503dfdaf8875
        files:
          - { path: 30/90d060f666/0/full.jsonl, as: 213f6ab8-94df-4630-8ef4-8befba386595.jsonl }
          - { path: cb/7033db5dcb/0/full.jsonl, as: 251332f6-7636-46ec-aade-dd20f89972a7.jsonl }
          - { path: c2/4bbd56cd93/0/full.jsonl, as: 39335f6c-24db-468b-bb07-6e5a33b204fc.jsonl }
          - { path: 8c/de9b1e0c0c/0/full.jsonl, as: 3dc5c97c-c85e-4265-860f-62696281e5fa.jsonl }
          - { path: bb/7b6291aeb8/1/full.jsonl, as: 4dcd52ef-6f33-492e-8d8e-7527fd6c4700.jsonl }
          - { path: 7d/5e010bf72e/0/full.jsonl, as: 4f4e82ef-0648-40e7-b9a6-1d17a8accf56.jsonl }
          - { path: 10/6c17ae044e/0/full.jsonl, as: 661ac182-7257-4e95-b882-603f9f3cf0bb.jsonl }
          - { path: 47/f33e084ecc/0/full.jsonl, as: 8d6bf940-dd57-4170-8956-25bff1e8a8f8.jsonl }
          - { path: 6b/24cc6d3b21/0/full.jsonl, as: ad832f89-5a37-4f78-853f-749289185e31.jsonl }
          - { path: b5/121ed42983/0/full.jsonl, as: bdc2346b-1817-4e45-819e-7e31b14dfe0c.jsonl }
          - { path: 07/da8c566969/0/full.jsonl, as: bfe43d02-adb6-4335-a852-50bdefedaa31.jsonl }
          - { path: 44/9314433210/0/full.jsonl, as: c3da8140-dc41-486c-a167-a93af1c6ae3a.jsonl }
          - { path: 5c/17f611c231/0/full.jsonl, as: c59d89f9-5c92-4bff-8db5-7d60c107253d.jsonl }
          - { path: d8/6017defd4e/0/full.jsonl, as: ccc183c2-a187-4380-b7c7-8913ee8b3ce8.jsonl }
          - { path: 53/968ac12848/0/full.jsonl, as: ce679b49-0edf-4d42-97e1-71cd8e0b5b42.jsonl }
          - { path: 28/e63b959fe2/0/full.jsonl, as: cf678e1f-fb6d-40b9-94ad-2687ab9010e2.jsonl }
          - { path: 06/00927f9963/0/full.jsonl, as: f06bbc50-ce51-4b24-bd39-fb02dcb828a7.jsonl }
          - { path: 4b/35d74748bd/0/full.jsonl, as: fbde4233-c05d-475d-b7b3-468e15506d09.jsonl }
  - path: JustinBeaudry-kb
    repository: github.com/JustinBeaudry/kb
    licence: MIT
    machine: JustinBeaudry
    transcripts:
      - commit: 0c9b525d1096d8eeb5f05dff5c04bf141c5be32f
        files:
          - { path: 6a/5a65786172/0/full.jsonl, as: 019db132-320b-7332-a5bb-b8938c19e2b4.jsonl }
          - { path: 06/e17d15f64d/0/full.jsonl, as: 019dcc90-b45e-7582-b6b5-60bb4be1ab0f.jsonl }
          - { path: 63/5c685b5ea0/0/full.jsonl, as: 0b313bd4-982a-4f24-8780-9fb378bb1b32.jsonl }
          - { path: 87/f1ba8e6463/0/full.jsonl, as: 1c9bf246-cfe0-4eee-9808-e19c9fba61ed.jsonl }
          - { path: 41/5bb7965fd2/0/full.jsonl, as: 2320bb8f-8b99-4d66-b4b4-e96a575894cf.jsonl }
          - { path: 56/1a93ec133b/5/full.jsonl, as: 3a0131f7-26cc-4418-94e9-51f648cef4f6.jsonl }
          - { path: 3d/02bceec32d/0/full.jsonl, as: 71c96d27-5ef1-4fc8-827d-d2d04182a34b.jsonl }
          - { path: 87/f1ba8e6463/1/full.jsonl, as: 8891262b-9aab-44b1-832d-71727adfe4d3.jsonl }
          - { path: e5/9ef6ac4873/0/full.jsonl, as: 94ccac43-757b-4d9c-81ae-98f208446d54.jsonl }
          - { path: 1d/5f7a05886c/0/full.jsonl, as: 9e6a3f8c-1d57-4e4f-9ff3-44fdca9ca490.jsonl }
          - { path: 56/1a93ec133b/10/full.jsonl, as: a6536576-e803-4cb4-b556-fc3c31783d6a.jsonl }
          - { path: fb/bdc2b86268/1/full.jsonl, as: ac66eb19-59c2-41bc-9275-eaab029123b6.jsonl }
          - { path: fb/bdc2b86268/3/full.jsonl, as: d2a4961c-561e-468c-9661-579885f9c190.jsonl }
          - { path: 56/1a93ec133b/12/full.jsonl, as: e4c03b73-e3f3-40c5-bc7d-c3066903e7a7.jsonl }
          - { path: c9/2794d8c915/0/full.jsonl, as: fabc3fdc-17fa-4dd6-bb7e-6564255bea2e.jsonl }
  - path: andrefurt-safo
    repository: github.com/andrefurt/safo
    licence: MIT
    machine: andrefurt
    transcripts:
      - commit: c89449a2b15712b01a5e2b38e31268a4a1e2afed
        files:
          - { path: 9b/d0f676ba9d/0/full.jsonl, as: 23e9a61f-32b3-435e-8c67-55c2e1e2f0ff.jsonl }
          - { path: 86/ec15689df3/0/full.jsonl, as: 8a24447a-b6c2-47dc-b882-4f6eb180002b.jsonl }
          - { path: 9f/c2769548c0/0/full.jsonl, as: 92023f7e-249a-4df3-be41-54dff58da4b9.jsonl }
          - { path: 4a/01c62a97c7/1/full.jsonl, as: b437cdf4-6e57-4dd2-a2b8-a6dfac5482c2.jsonl }
          - { path: 49/e0f638e090/0/full.jsonl, as: eff795b0-6517-4729-909f-2c05ad82a41a.jsonl }
  - path: baotoq-micro-commerce
    repository: github.com/baotoq/micro-commerce
    licence: MIT
    machine: baotoq
    transcripts:
      - commit: b8cf04f370bba9bee41f30bb2f3d315d9d479b8a
        files:
          - { path: e8/5fca026550/0/full.jsonl, as: 1089b6c3-bc30-42c3-a36e-2f251b872362.jsonl }
          - { path: 56/39e2709ed6/0/full.jsonl, as: 204e886d-ef44-433d-8adb-f431dd47bc03.jsonl }
          - { path: ec/eb0e9c682a/1/full.jsonl, as: 2e79c866-b004-4bf5-9e4b-c18cc749e8c6.jsonl }
          - { path: b0/b76ad5a00e/0/full.jsonl, as: 35a29e84-6a45-4643-a1d4-03b6a34b703a.jsonl }
          - { path: ec/329aaeb1cf/0/full.jsonl, as: 360ce001-8b96-4e42-acaa-493e3d4a3443.jsonl }
          - { path: ec/eb0e9c682a/4/full.jsonl, as: 4fe60ef6-b984-44a1-b8bc-1d11053abed0.jsonl }
          - { path: ec/eb0e9c682a/5/full.jsonl, as: 65fd7431-7c56-46c5-921f-21304b4fde19.jsonl }
          - { path: ec/eb0e9c682a/6/full.jsonl, as: 66c2b448-447e-4a85-b5e8-48d07f5f9158.jsonl }
          - { path: 11/a5d1269fc7/0/full.jsonl, as: 6a9e82b7-148a-4650-834f-63e9f6c7029a.jsonl }
          - { path: e8/5fca026550/1/full.jsonl, as: 7c2714ab-11d4-4720-9ffd-80e557302979.jsonl }
          - { path: 4d/4b67972306/0/full.jsonl, as: 83c8cdaa-9e07-470d-a305-ec5b7ba03185.jsonl }
          - { path: d1/5557e53669/0/full.jsonl, as: 992843a2-3e29-4edc-984f-3fa8f0e978d7.jsonl }
          - { path: 67/5723c9166d/0/full.jsonl, as: a125703b-3f6d-403e-807d-083d04744f21.jsonl }
          - { path: ec/eb0e9c682a/8/full.jsonl, as: ac2fce92-f47b-4671-9754-fb33bfd2c869.jsonl }
          - { path: ec/eb0e9c682a/9/full.jsonl, as: b8060085-a758-429c-90c0-bd0defc6f6a1.jsonl }
          - { path: b0/b76ad5a00e/2/full.jsonl, as: be1d9f38-0ba5-4162-8f87-ceecc129ae17.jsonl }
          - { path: 64/1bf8578a2e/0/full.jsonl, as: bf2b62dc-52ef-45d0-b0f4-880cb32c5b74.jsonl }
          - { path: ec/eb0e9c682a/11/full.jsonl, as: c0d61f48-8620-4fc4-8f1f-fbfc708883c1.jsonl }
          - { path: ec/eb0e9c682a/0/full.jsonl, as: c0e044fa-b5d4-433a-b6d5-ef8b9708a5ae.jsonl }
          - { path: 9e/0d93b14ba6/0/full.jsonl, as: cb926c67-d0a4-4220-8548-c5fe4c0bb18d.jsonl }
          - { path: 74/6a64d6cb74/0/full.jsonl, as: de378dc7-0b56-4070-a42e-c4ceaf641131.jsonl }
          - { path: dc/76bc71f18c/0/full.jsonl, as: e03f90f3-4384-40ed-b9de-15157aa5ba33.jsonl }
          - { path: 2b/2885e9046f/0/full.jsonl, as: e6c54c8c-3596-4670-afa1-a79f7a25eaea.jsonl }
          - { path: 3e/993c039bb9/0/full.jsonl, as: f4e9a5d6-fd45-4142-aea2-039574fb10d0.jsonl }
  - path: blittle-pressy
    repository: github.com/blittle/pressy
    licence: MIT
    machine: blittle
    transcripts:
      - commit: 609c979627b089e290ab21048554a0852d9c1c2e
        files:
          - { path: 6d/617bc3f6f1/0/full.jsonl, as: 004407cd-4bb6-40a4-9ab1-445b085e4dfe.jsonl }
          - { path: 2e/65d718abc6/0/full.jsonl, as: 0f95203f-9122-4058-970a-d2b1b4d17e62.jsonl }
          - { path: 33/590423390d/0/full.jsonl, as: 111efa34-e36d-4245-9992-9f0e603eac20.jsonl }
          - { path: e6/ef46b78e80/0/full.jsonl, as: 32c3cb4e-27d1-4808-9f95-f12ba9734d5f.jsonl }
          - { path: 5c/bb6eac2481/0/full.jsonl, as: 41eb503e-1613-4e53-9c59-749671055631.jsonl }
          - { path: fe/9db46e9554/0/full.jsonl, as: 4ae3e52d-4d01-44df-9aa3-f74595e38635.jsonl }
          - { path: 2c/b2fc7fbd8d/0/full.jsonl, as: 4caa68be-eff7-431e-b81a-220459255273.jsonl }
          - { path: e6/ef46b78e80/1/full.jsonl, as: 4f089425-3eac-4496-a05d-8b022ebf782b.jsonl }
          - { path: 03/dbec0f2c97/2/full.jsonl, as: 5a140bbb-589f-4b6f-996d-2abe6a81786f.jsonl }
          - { path: e9/91e52d9031/0/full.jsonl, as: 632d0956-2a3b-416a-a1cd-f79c86987767.jsonl }
          - { path: 4c/15cc23ead7/0/full.jsonl, as: 7760d207-3d6e-416f-8944-7793cfe648ff.jsonl }
          - { path: 60/208324458e/0/full.jsonl, as: 821c64d3-7f9d-41e5-bf45-2fb9a8cf4504.jsonl }
          - { path: e6/ef46b78e80/3/full.jsonl, as: 8e818e0d-1467-4e5d-a820-70da741e0b84.jsonl }
          - { path: 9b/fee3088189/0/full.jsonl, as: a6b14ddf-3a08-4d94-a6d2-a62bd4fe5929.jsonl }
          - { path: 4c/15cc23ead7/1/full.jsonl, as: bbcf6632-e298-4d78-8891-fa85cc3af9bd.jsonl }
          - { path: 92/cd4cb5deaf/0/full.jsonl, as: d648c75c-4351-4d25-a1a8-fe533a32b4a1.jsonl }
          - { path: d3/7c5b5fd4d2/0/full.jsonl, as: dbd64d5c-c7b9-462f-98bd-540026a588fa.jsonl }
          - { path: 54/1cc404a749/0/full.jsonl, as: dcbcb82c-e6de-4286-bea9-23940f743580.jsonl }
          - { path: e9/91e52d9031/1/full.jsonl, as: e900a499-8a84-433a-92ea-c714aa228d75.jsonl }
          - { path: a5/8281f5a200/1/full.jsonl, as: f08b75e5-4849-44a2-ba40-07bf2d15dee1.jsonl }
  - path: chuhemiao-portfolio
    repository: github.com/chuhemiao/portfolio
    licence: MIT
    machine: chuhemiao
    transcripts:
      - commit: 02d1a1e2c02c1e8c877063e732c33120945584b9
        files:
          - { path: 45/ef368f6105/0/full.jsonl, as: 071bf253-f643-44cc-a0be-9c844f484e20.jsonl }
          - { path: f6/aa35622f98/0/full.jsonl, as: 18ad9a78-ca88-4395-8375-e11b312ed6b6.jsonl }
          - { path: ab/a72f046c09/0/full.jsonl, as: 19f80b31-2dbb-4725-8f34-9ee8ae0d5891.jsonl }
          - { path: 80/4705f527d8/0/full.jsonl, as: 1a7149b7-7ef7-48d0-ad8a-d37add1826b2.jsonl }
          - { path: b7/d333a3ebab/0/full.jsonl, as: 228c4b9b-96fb-4ddc-9839-65253dcfae6b.jsonl }
          - { path: 50/3d242eb830/0/full.jsonl, as: 406ebb5f-8acc-41a0-ac39-64444034a6a0.jsonl }
          - { path: 9c/57692a9bea/0/full.jsonl, as: 458fed86-af99-44a1-9c2e-29633ebbb6ee.jsonl }
          - { path: 88/27b89c9663/0/full.jsonl, as: 54b49da9-d4c9-4c81-b435-0debed0d4e67.jsonl }
          - { path: 4f/9db0a768a1/0/full.jsonl, as: 6169ee9c-197b-4e13-bd67-6b054df93cd2.jsonl }
          - { path: c2/fa1688a12b/0/full.jsonl, as: 651abcf9-fbfa-4b51-9e92-be97fa1b1884.jsonl }
          - { path: ff/e7267e2833/0/full.jsonl, as: 6656ee19-f908-4dc9-821c-71da3e1af578.jsonl }
          - { path: 4b/cbaaf182be/0/full.jsonl, as: 74f8c7cf-018e-4eae-9a4a-dea5d32514df.jsonl }
          - { path: 66/e4e89d8841/0/full.jsonl, as: 754492c9-3300-41a7-a801-5ce50c52167d.jsonl }
          - { path: 82/320b156438/0/full.jsonl, as: 76f3305e-dab9-424b-bd04-45fc38b44255.jsonl }
          - { path: ab/f7f23112ba/0/full.jsonl, as: 8a1b6eff-dc1f-4b03-9009-1f355a902f15.jsonl }
          - { path: 50/3d242eb830/1/full.jsonl, as: 96713a57-ca04-4437-8eba-539b32a0481c.jsonl }
          - { path: b2/3d03b38fc6/0/full.jsonl, as: 979b8d5d-6132-43f3-8169-c1eb40b835e3.jsonl }
          - { path: 80/4705f527d8/1/full.jsonl, as: 9aa8dd5d-c02d-4d90-a4b0-41b68b060896.jsonl }
          - { path: 77/43e72eee6d/0/full.jsonl, as: 9be0dcd5-396f-4c21-a465-3c3ddb204776.jsonl }
          - { path: 74/779765a549/0/full.jsonl, as: ac6d8013-c658-42de-b181-95fba548b63c.jsonl }
          - { path: 80/4705f527d8/2/full.jsonl, as: acbc36e6-9be7-48b0-9fd9-02f11724cf92.jsonl }
          - { path: 98/597af300d5/0/full.jsonl, as: b6c87fbd-525e-450f-87eb-26670c1b0fe5.jsonl }
          - { path: f6/aa35622f98/1/full.jsonl, as: b87fd1f8-04af-4031-bfeb-2a57d393cf9e.jsonl }
          - { path: 65/1b421da38f/0/full.jsonl, as: fae58785-be4a-4d43-9aaf-e50ab4cecb8e.jsonl }
  - path: desplega-ai-agent-swarm
    repository: github.com/desplega-ai/agent-swarm
    licence: MIT
    machine: desplega-ai
    transcripts:
      - commit: 2d34971f94b6e3a86e83851def19f7a31b5ea63c
        files:
          - { path: d7/bc32d8aa32/0/full.jsonl, as: 04e5d37d-2d49-412b-98d8-80c58f8d6362.jsonl }
          - { path: 8e/4bc4d33c90/0/full.jsonl, as: 13944b11-b28a-4837-80f2-59ef9a0e4bb1.jsonl }
          - { path: 84/6f28e664d1/0/full.jsonl, as: 1737807a-29e7-4cf2-9870-f5fc07b93de7.jsonl }
          - { path: 5b/c42d7f7386/0/full.jsonl, as: 178611d1-0106-48bf-921c-64d57816552b.jsonl }
          - { path: b4/68dabbd969/0/full.jsonl, as: 2396c246-82c2-4e4a-b123-f25498a4224b.jsonl }
          - { path: b4/68dabbd969/1/full.jsonl, as: 265674b4-6d46-4639-9b23-3e4f0f06d33c.jsonl }
          - { path: 9b/c53ed59607/0/full.jsonl, as: 26d7108c-8e8e-44a7-8a8a-a836fcf7c0f6.jsonl }
          - { path: 4c/d6477d2261/0/full.jsonl, as: 2d9da23d-7517-4e13-820b-ffd31addc1a7.jsonl }
          - { path: 90/6e208e9f54/0/full.jsonl, as: 357aedb9-0ffd-4eff-aabe-17e93b20ff65.jsonl }
          - { path: 6e/47f5982e5b/0/full.jsonl, as: 411b8484-c0e8-445a-b6be-506974fac395.jsonl }
          - { path: b4/68dabbd969/2/full.jsonl, as: 4a881bb4-433e-4400-9d44-e77806f19dd7.jsonl }
          - { path: ef/d5dc7ac075/1/full.jsonl, as: 524970a5-0910-4501-8de9-c7b4ddfbbc62.jsonl }
          - { path: 8b/c3fd063316/0/full.jsonl, as: 5848bbff-3fbc-464a-8829-c77633ee3a83.jsonl }
          - { path: de/2974ad2e26/1/full.jsonl, as: 5883c9e2-9873-41e2-8b54-511602a82e82.jsonl }
          - { path: 5e/cca6ae3ce5/0/full.jsonl, as: 59c04aaf-d809-40c1-bf43-c19a55ee0cd5.jsonl }
          - { path: 6b/c9c5f4e8dc/0/full.jsonl, as: 649c5e4f-14d9-405d-af1a-b62bfb8ff08d.jsonl }
          - { path: 89/787bc91ad2/0/full.jsonl, as: 67b96281-7549-4789-85d5-b8676fa0b7e7.jsonl }
          - { path: 80/0c580de9de/0/full.jsonl, as: 6fdcec51-dc48-4446-aea6-0c3edf166d88.jsonl }
          - { path: 4a/cff40093d0/1/full.jsonl, as: 76635906-8f79-4506-8276-ab1de19186c3.jsonl }
          - { path: 4a/cff40093d0/2/full.jsonl, as: 7a934dc4-42d5-4afb-bec7-e9ac49c7ee0e.jsonl }
          - { path: 4a/cff40093d0/3/full.jsonl, as: 7c91ef5f-f705-420b-b451-93fea9ef9ace.jsonl }
          - { path: 4a/cff40093d0/4/full.jsonl, as: 8a41729e-a322-44e3-ab4d-1f770043562c.jsonl }
          - { path: aa/b15cd9b13d/1/full.jsonl, as: 8dff8357-8235-4284-9907-508b0d0b5f5e.jsonl }
          - { path: d3/6f836eeb2d/0/full.jsonl, as: 95571ac3-2eb9-42f4-9152-5c609f71fc06.jsonl }
          - { path: b4/68dabbd969/3/full.jsonl, as: a907e501-5bdb-467b-b79a-c73ca7a54d4e.jsonl }
          - { path: 5d/5e1741821c/0/full.jsonl, as: be682b93-49d4-4a49-8a55-bf55a8e7c430.jsonl }
          - { path: b4/68dabbd969/4/full.jsonl, as: c020d695-3591-4564-b015-a687ee1d3418.jsonl }
          - { path: 90/6e208e9f54/1/full.jsonl, as: d4d710c8-16c2-4e5d-af4c-1f04de39c64e.jsonl }
          - { path: b8/7d59b41844/0/full.jsonl, as: d669fe24-717a-4623-b5f0-3898a2f6d28b.jsonl }
          - { path: aa/b15cd9b13d/2/full.jsonl, as: ded3ec80-e4ae-41b3-81ba-71dd4824c7f6.jsonl }
          - { path: 3a/ef2faf22f5/1/full.jsonl, as: e71acfcb-86f0-47d5-ab4b-87bbdaf6d5fa.jsonl }
          - { path: 9b/c53ed59607/2/full.jsonl, as: ea4bd83a-342a-478d-8ad6-14afe2adc5ca.jsonl }
          - { path: aa/b15cd9b13d/3/full.jsonl, as: f0d0ac9c-2f6e-4f70-b3d8-99f8a17a9b57.jsonl }
          - { path: aa/b15cd9b13d/4/full.jsonl, as: fb6c674a-c7ff-46b5-9f1a-e703ca4af9f9.jsonl }
          - { path: 5d/5e1741821c/1/full.jsonl, as: fc539ee8-59c4-4516-85af-a8fad94c3455.jsonl }
          - { path: c2/84b12611ff/0/full.jsonl, as: fea08809-d478-4a5d-a3e4-4e9c570d2288.jsonl }
  - path: fogodev-ars-ui
    repository: github.com/fogodev/ars-ui
    licence: Apache-2.0
    machine: fogodev
    transcripts:
      - commit: cdaafd61ca581fc17d0c7ff70b0153756b3233d3
        files:
          - { path: 1d/0f5b71e6fa/0/full.jsonl, as: 019e5c92-a540-7010-a2f2-c5d941a4ae69.jsonl }
          - { path: c1/7c25e13f8e/0/full.jsonl, as: 019e6068-c2d1-7bf3-8ab1-9fb53346afcd.jsonl }
          - { path: 94/b57b6d944d/0/full.jsonl, as: 019e8b3e-5b1f-7c23-82f5-c27c08733024.jsonl }
          - { path: 25/c94bb57312/0/full.jsonl, as: 11232391-c5e3-4f6c-9dfc-75ed12f9e103.jsonl }
          - { path: 6c/2ca3d931c9/0/full.jsonl, as: e797994f-9915-4551-9b97-73a56771e5d9.jsonl }
          - { path: 82/74cae7ffe3/0/full.jsonl, as: fc2d9242-5260-4103-9efb-393c1f9c4461.jsonl }
          - { path: f6/b0e6afbe20/0/full.jsonl, as: fec18fa9-64f8-40bd-ae52-4502f8a1b2b9.jsonl }
  - path: gilad-rubin-hypergraph
    repository: github.com/gilad-rubin/hypergraph
    licence: MIT
    machine: gilad-rubin
    transcripts:
      - commit: fd4947eec6525a3f37c191b5c6c28ae7fc31c3d2
        files:
          - { path: e0/e96f8396df/0/full.jsonl, as: 825a10dc-9b52-403c-8272-b98652268f58.jsonl }
          - { path: 86/26b59cf28f/0/full.jsonl, as: a560566f-c6bc-4068-b50e-313844890bc3.jsonl }
  - path: jakobtfaber-dsa110-FLITS
    repository: github.com/jakobtfaber/dsa110-FLITS
    licence: MIT
    machine: jakobtfaber
    transcripts:
      - commit: 2864174dbf0fb7cc6d6e1066497e586ea2ea766c
        files:
          - { path: 11/27f181acbf/0/full.jsonl, as: 019ef080-c862-7d11-a57c-75ce8d19749d.jsonl }
          - { path: f7/f0468b1992/0/full.jsonl, as: 019ef719-e66e-7132-97fa-67cf4eac57c9.jsonl }
          - { path: b2/18169ee9a0/0/full.jsonl, as: 019ef7de-cf31-7223-bd43-a1957a17fafa.jsonl }
          - { path: b8/3ed1fe9c08/0/full.jsonl, as: 019ef8c1-3a66-7653-b116-0a8f51db1db9.jsonl }
          - { path: b8/3ed1fe9c08/1/full.jsonl, as: 019efa4e-45dc-7891-b5ea-eb4d37629a81.jsonl }
          - { path: a5/0158cfad4d/1/full.jsonl, as: 019efa6e-19cf-7362-b90a-24f8d90e21da.jsonl }
          - { path: a5/0158cfad4d/2/full.jsonl, as: 019efa6e-db4e-7390-bbe9-5aaf0706cce3.jsonl }
          - { path: d2/195e6bd5e1/0/full.jsonl, as: 019efa7a-64cf-7db1-b9b9-fbadc2c50236.jsonl }
          - { path: b2/18169ee9a0/5/full.jsonl, as: 019efa90-e80d-7f73-beca-73c7d600c934.jsonl }
          - { path: b2/18169ee9a0/6/full.jsonl, as: 019efaac-cd8f-7fa3-85d2-77c1703e0eb5.jsonl }
          - { path: 5b/a332b85229/0/full.jsonl, as: 019efad9-bed0-7a40-8cde-cc5d1e25a4b2.jsonl }
          - { path: 41/56a29ebf31/0/full.jsonl, as: 019f0656-22d5-7812-8a42-9de7f0d6a5dd.jsonl }
          - { path: b8/3ed1fe9c08/3/full.jsonl, as: 02981995-7383-484b-a695-5d943aa0e4e8.jsonl }
          - { path: 4f/a4e236e5b9/0/full.jsonl, as: 062ce024-8032-4ac6-882e-e6ee9b5aed19.jsonl }
          - { path: 80/6f88b77226/0/full.jsonl, as: 12e6c6f1-cbd3-4afd-8514-1d28799cd64c.jsonl }
          - { path: d5/cdb74be264/1/full.jsonl, as: 281f3615-d7b8-48a6-8d8c-291238a0200b.jsonl }
          - { path: 6c/58351e1a84/2/full.jsonl, as: 29d1dcd2-9615-410a-a3d9-8bcd9d23f31c.jsonl }
          - { path: 77/78b19c8aaf/0/full.jsonl, as: 2fb68760-7c2e-4584-ac25-fadd9a8c6453.jsonl }
          - { path: 12/78bd1c3e5d/2/full.jsonl, as: 306380ce-dfcf-4de3-84d9-df22a9edc525.jsonl }
          - { path: d2/195e6bd5e1/1/full.jsonl, as: 370d2d4d-f54b-47a1-9bac-3d06ba51d427.jsonl }
          - { path: 94/e19f2c55d6/1/full.jsonl, as: 5e3abb7c-1b89-4fa9-bfa3-66785233dc4b.jsonl }
          - { path: 20/54eacd4891/0/full.jsonl, as: 76f60b7a-67a7-4bf3-88a6-c83a331b6a27.jsonl }
          - { path: 16/e2227b5b01/0/full.jsonl, as: 7718779b-4573-47bb-82a9-eca51458ccfd.jsonl }
          - { path: f7/f0468b1992/3/full.jsonl, as: 7e1f56a5-8913-49fd-8915-1c7d5ad6e747.jsonl }
          - { path: ba/d0a7df8c2e/1/full.jsonl, as: 8ddc8893-2c24-4d44-8b3e-9f6165d97ec4.jsonl }
          - { path: 94/e19f2c55d6/4/full.jsonl, as: ac2a9913-fd5b-4f77-94f2-94af3daf53d7.jsonl }
          - { path: 94/e19f2c55d6/5/full.jsonl, as: c1651240-9262-48ae-aef0-281d2eff3ef9.jsonl }
          - { path: d5/7d84c4c0a0/5/full.jsonl, as: e2067f89-1873-4de7-b000-412b5afb8b93.jsonl }
  - path: lightfastai-lightfast
    repository: github.com/lightfastai/lightfast
    licence: Apache-2.0
    machine: lightfastai
    transcripts:
      - commit: 755a5f5ca383f8422ec784758dc8bd70352bab35
        files:
          - { path: e0/be9fff1dd6/0/full.jsonl, as: 006d876d-5a37-47bd-a8c5-80cdc60f883e.jsonl }
          - { path: dd/120cd9b21f/0/full.jsonl, as: 072a56be-c14e-49f6-ad8d-4446a06e3011.jsonl }
          - { path: 29/5481d60062/0/full.jsonl, as: 0c828d1d-61aa-49f7-95c2-e58bf58c3739.jsonl }
          - { path: 62/703c1c5131/2/full.jsonl, as: 0f9793f9-359b-44ea-97c1-2c705d9e0269.jsonl }
          - { path: 50/44aa522f5c/0/full.jsonl, as: 0fffd38c-94dd-4ac6-80bd-eb4333f22359.jsonl }
          - { path: 39/c5e340808c/0/full.jsonl, as: 125fea2d-7ae2-4e78-9da0-fefcb4bdc6ff.jsonl }
          - { path: 68/51fad0bbd2/0/full.jsonl, as: 188be02c-59df-421c-b76e-a2b0a1048ddf.jsonl }
          - { path: 3c/27d89b128e/0/full.jsonl, as: 1a3fe3ad-6984-444b-b576-b82a30129265.jsonl }
          - { path: 7a/b7c16d9400/1/full.jsonl, as: 1b2b0fc4-1663-46d2-a598-c9a2cebf1763.jsonl }
          - { path: 04/588884dfd4/0/full.jsonl, as: 1c21e39a-ff3a-44d8-bfd5-b8d0ca90646b.jsonl }
          - { path: 95/1ea9ddb069/0/full.jsonl, as: 220141b8-57eb-47d8-8c9d-23f863cc6613.jsonl }
          - { path: 95/1ea9ddb069/1/full.jsonl, as: 256a8a93-2b8c-4893-a8d2-7d09dab41116.jsonl }
          - { path: a6/04a7921c14/1/full.jsonl, as: 276d32bf-2b7f-43b1-8e5c-53227219c1e1.jsonl }
          - { path: a8/86dcc2fc7f/1/full.jsonl, as: 2be08bea-6d71-45b2-af75-fe9ab6a518db.jsonl }
          - { path: dd/120cd9b21f/5/full.jsonl, as: 2ce3eddd-0e99-45a7-9d04-433f182862d0.jsonl }
          - { path: 90/2a342db719/0/full.jsonl, as: 34e22330-b703-4399-b66c-89607c9847ed.jsonl }
          - { path: 88/c56e8f6e9d/0/full.jsonl, as: 36cc9e63-2ad3-4e06-81ed-c7f7d0273647.jsonl }
          - { path: 52/ae14b2308f/4/full.jsonl, as: 3760f04e-45e0-4e7d-8d7e-db0ad807c7eb.jsonl }
          - { path: 9c/fa438a9783/0/full.jsonl, as: 3f620afb-8a2d-4e18-9348-2e0ff076c239.jsonl }
          - { path: 55/875c6a4449/1/full.jsonl, as: 49c01799-9274-4d70-b727-f2400411af6c.jsonl }
          - { path: 44/b673d719c3/1/full.jsonl, as: 4c33f7df-80f6-4ee0-a605-28cdfce49192.jsonl }
          - { path: 81/7fdbbbe183/0/full.jsonl, as: 4e694877-7f93-4ac2-880a-69a98deeb097.jsonl }
          - { path: 4c/6634278497/2/full.jsonl, as: 544503bf-0b19-4394-9f9e-127f076384d9.jsonl }
          - { path: a8/86dcc2fc7f/2/full.jsonl, as: 56d26e8c-fa25-4c80-bd40-86faf0245ec4.jsonl }
          - { path: 84/ed5c663814/0/full.jsonl, as: 583efd05-68ec-4be3-865f-f717e8938e04.jsonl }
          - { path: 18/c6d9cbe5d5/0/full.jsonl, as: 5d9c80ec-38ee-47bc-b6d3-207a469c6b8a.jsonl }
          - { path: 9f/51b4928121/1/full.jsonl, as: 645dfc19-f35d-4929-ad51-801e3a77e80b.jsonl }
          - { path: 52/ae14b2308f/7/full.jsonl, as: 6a75686d-df95-4839-8c1c-d22ce6ee9b72.jsonl }
          - { path: 27/6f8c9ce974/3/full.jsonl, as: 6ff68f7c-977d-491f-a0c8-5bf5c4ce61a4.jsonl }
          - { path: c4/61f4e21f0c/1/full.jsonl, as: 79364fb1-2c0d-4589-a630-540c24e7dc00.jsonl }
          - { path: 95/1ea9ddb069/3/full.jsonl, as: 7c47b4cf-b0b2-404f-9f18-020a09bcbc6c.jsonl }
          - { path: 8a/8810ae8113/0/full.jsonl, as: 8212d848-7bb0-4e23-ba70-127601f1a626.jsonl }
          - { path: 61/781525b74b/2/full.jsonl, as: 831cdd3c-deba-4508-93df-6eb63e585c0e.jsonl }
          - { path: 62/703c1c5131/6/full.jsonl, as: 84221958-1e86-4159-b35e-7c9874c845ef.jsonl }
          - { path: 59/6840464d45/0/full.jsonl, as: 88dcfaf6-7863-4454-a5bf-267d0dd0a5fb.jsonl }
          - { path: dd/120cd9b21f/9/full.jsonl, as: 89c26bc4-8ef0-4306-8f27-1445a6f7c43c.jsonl }
          - { path: 88/2bc13625fb/1/full.jsonl, as: 8b11dcc6-0616-48f1-97c6-cb68a0cdc6e6.jsonl }
          - { path: 13/675a0787b4/1/full.jsonl, as: 8b8fb545-d939-4392-a9e9-244f76ca803e.jsonl }
          - { path: e4/e1e7876791/2/full.jsonl, as: 8f436457-84da-4b77-bdd8-6e59a74e564c.jsonl }
          - { path: a5/4597900252/4/full.jsonl, as: 9cb0420f-2c45-448e-9364-50eb75410a78.jsonl }
          - { path: dd/120cd9b21f/16/full.jsonl, as: aa56c1e8-9cff-4daf-88c7-db8aeb88ff5c.jsonl }
          - { path: 54/a31bbb33cf/3/full.jsonl, as: ad21a7b7-6349-4171-a990-048381c19959.jsonl }
          - { path: 90/2a342db719/6/full.jsonl, as: afc7e6e4-5459-40a9-bb60-23b5610c5b7c.jsonl }
          - { path: 25/c05d92304e/1/full.jsonl, as: b73e7404-ddf8-4e31-b29d-b5e1967deea1.jsonl }
          - { path: e7/8e9fd5b132/4/full.jsonl, as: ba0ffa08-8adf-45d6-9f46-576747c40d4f.jsonl }
          - { path: dd/120cd9b21f/18/full.jsonl, as: bc547d91-5bc3-4d64-912a-21bbf69aa210.jsonl }
          - { path: a8/86dcc2fc7f/5/full.jsonl, as: bc6b685a-2709-4568-b16c-d5ddd33153ee.jsonl }
          - { path: dd/120cd9b21f/19/full.jsonl, as: c0d9956f-a525-4a8c-a03e-77562976f580.jsonl }
          - { path: a5/4597900252/5/full.jsonl, as: c11e46cf-6955-41ce-a924-1af4ecd2d35a.jsonl }
          - { path: 6b/2606c5f330/4/full.jsonl, as: c12873be-f7a9-4bae-b368-396f38bdfd2c.jsonl }
          - { path: 8a/8810ae8113/1/full.jsonl, as: c79f1fed-6206-455e-81dd-2cfce84c7d67.jsonl }
          - { path: 57/b43af0663c/6/full.jsonl, as: d210e70e-743f-4ec4-bbca-c753d961f5a2.jsonl }
          - { path: ca/d6cfec7bad/3/full.jsonl, as: d6258c0e-d5fe-48a2-98a3-35e80c414208.jsonl }
          - { path: 90/2a342db719/8/full.jsonl, as: dfed4448-4384-470c-ae70-d476fbeec7cc.jsonl }
          - { path: 2d/e046784806/4/full.jsonl, as: e4697f77-4e51-480b-8a3d-5df95fd094ea.jsonl }
          - { path: 29/d448ecb8c9/5/full.jsonl, as: e6161535-9b0d-462b-bcff-9c03a6c69a27.jsonl }
          - { path: 29/5481d60062/6/full.jsonl, as: e6cbb20f-c42f-4146-bf33-bbbe8d7d2310.jsonl }
          - { path: 6b/2606c5f330/5/full.jsonl, as: f180c43b-2cc1-4cc8-ba37-e17fd307ad91.jsonl }
          - { path: d1/dbc44c18dc/1/full.jsonl, as: f4bf1f65-e7c0-4444-be4b-99997a4467de.jsonl }
          - { path: 49/45b69a12b1/2/full.jsonl, as: f89e59b0-8306-4af2-899b-1b88b0f51d64.jsonl }
          - { path: 52/ae14b2308f/14/full.jsonl, as: fb44e5a4-0dad-4012-b451-75b6277115e3.jsonl }
          - { path: d0/7da2e69249/8/full.jsonl, as: fd8ca6c4-e728-49cf-a74a-2a90237c32e1.jsonl }
  - path: nsega-mcp-todoist
    repository: github.com/nsega/mcp-todoist
    licence: MIT
    machine: nsega
    transcripts:
      - commit: 06331a09aeeb89ebd4304d4f63d2121c8fc2e7c1
        files:
          - { path: 3e/cd8ff7f856/0/full.jsonl, as: fdd49a8e-d936-4a3f-99fd-d1ce23f3b09c.jsonl }
  - path: obsessiondb-chkit
    repository: github.com/obsessiondb/chkit
    licence: MIT
    machine: obsessiondb
    transcripts:
      - commit: 8ae9093f4c23a92cc74a774bef7166e96a67a238
        files:
          - { path: 21/bf0e723c8f/0/full.jsonl, as: 00469c46-de32-4725-8d9b-fa77ec2f0a1a.jsonl }
          - { path: 6d/60d4ada49c/0/full.jsonl, as: 06f63e9a-6538-482c-b4ac-7d7bf20d9f12.jsonl }
          - { path: 51/3659b0a2c2/0/full.jsonl, as: 08c55e70-2741-4b0b-a8be-049373e69970.jsonl }
          - { path: e7/01ea0a0d66/0/full.jsonl, as: 096a7750-5cd7-4da8-8ce7-784a8138f36f.jsonl }
          - { path: 2d/cd44373f51/0/full.jsonl, as: 0e24ba4d-f155-4e0b-8b71-e93420b9a2d6.jsonl }
          - { path: ff/f58598b3a6/0/full.jsonl, as: 108eb802-6fa7-4920-bb05-b620f51268d7.jsonl }
          - { path: ec/8c7839d60e/0/full.jsonl, as: 1662b54e-a1d4-4542-a176-a2e2fa4cc71d.jsonl }
          - { path: 47/87f1af6120/1/full.jsonl, as: 17a79690-fe62-4a09-a41b-86530367ff8e.jsonl }
          - { path: 62/9489e96930/0/full.jsonl, as: 1efcfe3b-1fea-45f0-8916-94fa216cb964.jsonl }
          - { path: 79/3049b0b74e/0/full.jsonl, as: 211cb47c-b15f-4bed-bce9-58e0929a18ef.jsonl }
          - { path: 27/709e09d4a6/0/full.jsonl, as: 2562ce5e-ec44-43de-9f31-1d44c830f4a7.jsonl }
          - { path: 71/6e7e29011c/0/full.jsonl, as: 2717e50c-748d-4079-b805-7cbe5da1a840.jsonl }
          - { path: c6/2d2b190439/0/full.jsonl, as: 27c9aa0a-8b58-4173-a6fb-18209c749789.jsonl }
          - { path: 79/3049b0b74e/1/full.jsonl, as: 2c2371e1-fdd5-4115-88d8-73f00c8feb22.jsonl }
          - { path: 79/3049b0b74e/2/full.jsonl, as: 359d7e91-ef04-41e6-a40d-2897f09c28d8.jsonl }
          - { path: 7e/f6328c3789/0/full.jsonl, as: 366bc4b1-8789-4be2-bcc0-31861da6e9b7.jsonl }
          - { path: 29/778129d1d8/0/full.jsonl, as: 3799b754-1f04-4ebb-9421-1282ca9c3d7e.jsonl }
          - { path: 98/b664795b7d/0/full.jsonl, as: 38a78b09-ed97-450b-b09b-a05e377a53b1.jsonl }
          - { path: 29/778129d1d8/1/full.jsonl, as: 3d20c148-2a7a-4abb-92f3-cc88e87e8fef.jsonl }
          - { path: b0/15111de7ef/0/full.jsonl, as: 403e3b5f-40a6-49e4-abfb-5dd5771d6e6f.jsonl }
          - { path: 79/3049b0b74e/4/full.jsonl, as: 48b2b109-34ed-42cb-b659-97b0f3507009.jsonl }
          - { path: 8e/c4ea04f81c/0/full.jsonl, as: 5905150d-e45f-467d-b7b7-7f2fd21f04b6.jsonl }
          - { path: 44/16197b2108/0/full.jsonl, as: 5bad80be-186f-45d2-a3ad-8e3f5fe25da1.jsonl }
          - { path: 23/252ba5ef6b/0/full.jsonl, as: 5f45db97-60ca-45bc-a8d3-eb35afee4786.jsonl }
          - { path: fb/3e77248c52/0/full.jsonl, as: 662a8b4f-854a-49a3-aaba-af2b36a343eb.jsonl }
          - { path: 29/778129d1d8/2/full.jsonl, as: 6c511b63-36bf-457d-a4ae-874351cacb38.jsonl }
          - { path: c2/65b7484ddf/0/full.jsonl, as: 6e03b57d-b556-4679-96ba-92f7c9624fa3.jsonl }
          - { path: ff/f58598b3a6/1/full.jsonl, as: 74e8f6e6-6d76-486e-a831-70dd772ac11e.jsonl }
          - { path: 09/103b4872d4/0/full.jsonl, as: 7571ad77-3464-4792-86bf-85bb3c310207.jsonl }
          - { path: 62/9489e96930/1/full.jsonl, as: 776d20d2-2684-4d69-992e-3e1b71a38eca.jsonl }
          - { path: 29/778129d1d8/3/full.jsonl, as: 780599f3-663c-4d64-8405-48377172a340.jsonl }
          - { path: 29/778129d1d8/4/full.jsonl, as: 7966fdbc-da01-4305-9259-a3eaa98e1811.jsonl }
          - { path: 4d/2a74d41644/0/full.jsonl, as: 7c20cde9-3db9-4162-a059-828ca474c846.jsonl }
          - { path: 2c/116c8bd5b9/0/full.jsonl, as: 7c23d898-b9ad-41dc-9e28-5725a716a874.jsonl }
          - { path: 79/3049b0b74e/6/full.jsonl, as: 8bf1ab7e-9b0f-40d4-9a2a-3aa56ef1d788.jsonl }
          - { path: c2/2788d36024/0/full.jsonl, as: 8dc85c80-e39c-458e-9c9e-a428eb32d61c.jsonl }
          - { path: fa/02322a2710/0/full.jsonl, as: 92354ed8-573d-4942-a80a-abc6e37b7543.jsonl }
          - { path: 30/422b843a4e/0/full.jsonl, as: a496f16a-4c2e-4eae-93e8-28355828515e.jsonl }
          - { path: 29/778129d1d8/5/full.jsonl, as: a88d2249-7968-42c6-b6be-b9a55fa91099.jsonl }
          - { path: 5e/65c0783b5f/0/full.jsonl, as: ae3fbe71-2e30-4381-887b-bdbcbb548d8a.jsonl }
          - { path: fb/4637b48666/0/full.jsonl, as: b6aa9bbc-d99a-47c3-9a4d-f3a97c38f4f4.jsonl }
          - { path: 02/f5b5e9ccfa/0/full.jsonl, as: bab732db-a82e-410a-b87a-ee2f20b237b8.jsonl }
          - { path: c6/10f68b690a/0/full.jsonl, as: bb4f4bed-1bd6-4e7c-94f5-eed775720d74.jsonl }
          - { path: 47/87f1af6120/0/full.jsonl, as: be99fbac-bfd9-4b54-a97e-d2c9ff8377d7.jsonl }
          - { path: 79/3049b0b74e/7/full.jsonl, as: d0b80c5e-0654-4bc7-bc21-2a5c2a1a95d7.jsonl }
          - { path: 29/778129d1d8/6/full.jsonl, as: d53f3480-d408-4317-8b9e-a24b85778231.jsonl }
          - { path: 47/463d43223b/0/full.jsonl, as: dc1197f6-6ed5-45a1-9a4e-2d27a91bb9d1.jsonl }
          - { path: 5f/c5bd6e9759/0/full.jsonl, as: dc89aaf1-012a-4c2f-b6f1-1d56b0add5f1.jsonl }
          - { path: ac/501016479d/0/full.jsonl, as: de00d407-cd90-4b12-9998-1ffc41b65857.jsonl }
          - { path: 62/9489e96930/2/full.jsonl, as: e2be958d-bcc8-4c1d-930b-57a876a0443a.jsonl }
          - { path: f6/efe2e6b63d/0/full.jsonl, as: e57e71f0-baa7-45b2-97d2-26cc31131103.jsonl }
          - { path: fa/02322a2710/1/full.jsonl, as: e8a47947-c237-4f6c-b8a3-e8a20e2e4a0a.jsonl }
          - { path: 31/2b31a3d2f9/0/full.jsonl, as: ed82adec-6ae6-4175-88a7-9ffe3c96b1b4.jsonl }
          - { path: ad/1b5043bee8/0/full.jsonl, as: f66f523d-43b7-4a5c-8cdb-879940eb039b.jsonl }
          - { path: 9d/532469d49a/0/full.jsonl, as: f6a60ef2-4301-46b1-8169-14a7bdb1ac2e.jsonl }
          - { path: d9/124245abe4/0/full.jsonl, as: fd5ac74f-6355-43f3-a0c8-66308abfdc7d.jsonl }
          - { path: b2/aba374c3fa/0/full.jsonl, as: fd9cbd6a-1536-4844-879b-ad5b953bd1eb.jsonl }
  - path: pc035860-cee
    repository: github.com/pc035860/cee
    licence: MIT
    machine: pc035860
    transcripts:
      - commit: b4eecbd307cede72593b3247337c4c7ce6958deb
        files:
          - { path: a2/0befd21ecd/0/full.jsonl, as: 09edeff1-00e4-46d8-b85d-8a17ec7c18df.jsonl }
          - { path: dc/9fd58c6455/0/full.jsonl, as: 12e3e85b-6ee2-4b94-abc9-a955a00a9178.jsonl }
          - { path: 27/33c5f7d92d/0/full.jsonl, as: 219d5ff2-6e34-4ab1-b9ce-55c7532519cd.jsonl }
          - { path: cf/64a7cf4445/0/full.jsonl, as: 23faee76-cb6a-4802-970f-e62d9553b5d0.jsonl }
          - { path: c7/5bf5818c23/0/full.jsonl, as: 261ae303-3559-4459-942a-dabbd475d6be.jsonl }
          - { path: a2/0befd21ecd/1/full.jsonl, as: 26e847bd-37da-4f4c-85e7-71a498fbc4f2.jsonl }
          - { path: c8/3e0ecb4469/2/full.jsonl, as: 2fe40a5a-1ae9-45a4-96b9-9bcb4e7dd99e.jsonl }
          - { path: 27/33c5f7d92d/1/full.jsonl, as: 30ebee3b-825e-4242-9743-d0559e298621.jsonl }
          - { path: 47/db081883e6/0/full.jsonl, as: 3100238d-f9ca-42d1-8649-e18193a5a41d.jsonl }
          - { path: a2/0befd21ecd/2/full.jsonl, as: 382b642f-825c-4620-979d-7a75cdc99845.jsonl }
          - { path: 4f/bb132f521c/0/full.jsonl, as: 497f42c2-3ad7-4077-9a85-40bbbb2bf704.jsonl }
          - { path: c8/3e0ecb4469/3/full.jsonl, as: 51ec2c92-3ff1-48bd-a78b-6e618533a008.jsonl }
          - { path: 8e/a8ce6240fd/0/full.jsonl, as: 524c697b-f516-42db-934f-e89946008bce.jsonl }
          - { path: 81/1cfcced9f7/0/full.jsonl, as: 53012959-7b1e-4182-9c05-896c6dca2b8f.jsonl }
          - { path: d2/a885a6375c/0/full.jsonl, as: 67c60dc9-987d-4f7f-897b-30e5f59e3a1c.jsonl }
          - { path: ed/e092cff362/1/full.jsonl, as: 79244b1e-ea7a-43e1-875f-29fb8b61c6b8.jsonl }
          - { path: dc/9fd58c6455/2/full.jsonl, as: 7ba5f95d-51f9-4fad-b621-8faf05b962b6.jsonl }
          - { path: e4/874ed3f4da/1/full.jsonl, as: 80826375-ebca-4d26-8b98-073ea2658552.jsonl }
          - { path: fe/fadea9b844/1/full.jsonl, as: 856e2c1d-ee21-4a7c-ae4c-eb10ef5c2287.jsonl }
          - { path: ba/f6ba89f4b8/0/full.jsonl, as: 9297754a-bc74-489b-842c-d9bbae59f0b2.jsonl }
          - { path: 93/fca9d0254c/0/full.jsonl, as: 9fb43f6f-219c-452e-a471-7ec34d017e81.jsonl }
          - { path: 81/1cfcced9f7/1/full.jsonl, as: a8d96970-0e9c-4be2-a62f-8d6e1cbe1495.jsonl }
          - { path: d2/a885a6375c/1/full.jsonl, as: b6e593fb-e7ac-45b3-978d-c7f4484a6cac.jsonl }
          - { path: 43/b8315ada46/0/full.jsonl, as: bfee0e47-bc6e-43f0-b4e3-88d679e0e876.jsonl }
          - { path: 29/a252e0e276/0/full.jsonl, as: ce133f3e-c48b-48a7-9a97-1364ef13eb23.jsonl }
          - { path: c7/4495b98d2c/0/full.jsonl, as: d2e52289-e146-407c-8e67-6fe3b119e82a.jsonl }
          - { path: cf/64a7cf4445/1/full.jsonl, as: d85e75dc-f5d6-465a-b7ac-90b75c2c940f.jsonl }
          - { path: 82/f659aecfe5/0/full.jsonl, as: e567342d-a017-44c2-87d5-743c947f33bb.jsonl }
          - { path: 79/e7f11b54ae/0/full.jsonl, as: e61c4f1d-8995-4e8c-a61e-d9ce166a5e6e.jsonl }
          - { path: 9c/2dae6aae77/0/full.jsonl, as: e6fb9cb9-688c-4942-b96b-b19e1c4628ec.jsonl }
          - { path: f5/3190230371/0/full.jsonl, as: eb1d3597-41cf-418d-8d5e-da1e80261d54.jsonl }
          - { path: ed/b1ecb01c8a/0/full.jsonl, as: edac4f64-7334-4ef7-8f28-386a7a9a66cd.jsonl }
          - { path: d2/a885a6375c/2/full.jsonl, as: eed00cff-824e-49d8-b7bd-cda98c627b26.jsonl }
          - { path: a5/04c2523d43/1/full.jsonl, as: f4352197-a467-4194-a679-2bcf35c7da84.jsonl }
          - { path: c7/4495b98d2c/1/full.jsonl, as: f67f6a15-2dd9-41ad-bebf-b2927f81b1b5.jsonl }
  - path: punt-labs-langlearn-tts
    repository: github.com/punt-labs/langlearn-tts
    licence: MIT
    machine: punt-labs
    transcripts:
      - commit: 59919ba6544982052a51991c77804b193d8f1b72
        files:
          - { path: af/4be3b86e14/0/full.jsonl, as: 0742cd3c-db27-4429-8ec3-839db1c6c5e2.jsonl }
          - { path: 50/00ef29361c/0/full.jsonl, as: 490e4c23-4630-4e84-bf36-27e42d3a2657.jsonl }
          - { path: 85/697a5a86cc/0/full.jsonl, as: e16d7f5a-724b-4966-97fc-e6d6b350a1d7.jsonl }
  - path: scottdensmore-MovieSwiftUI
    repository: github.com/scottdensmore/MovieSwiftUI
    licence: Apache-2.0
    machine: scottdensmore
    transcripts:
      - commit: da470732b5cdb9944791ab35fd9c113c7779c94a
        files:
          - { path: 73/38926c9d58/1/full.jsonl, as: cf4d666e-6b48-4888-87ac-5046a29f09b9.jsonl }
  - path: scottdensmore-antigravity-brain-visualizer
    repository: github.com/scottdensmore/antigravity-brain-visualizer
    licence: Apache-2.0
    machine: scottdensmore
    transcripts:
      - commit: fff3b4d094a7bd4782d541b83d1b46d700ed9406
        files:
          - { path: 7c/6701a86c48/0/full.jsonl, as: 8619ea54-7ffc-44fb-96ff-4c199b70945e.jsonl }
          - { path: 05/3cdad6a78f/0/full.jsonl, as: 99320939-d56d-4c7e-b3e4-213a40305e7f.jsonl }
          - { path: f4/8ddab5dc54/0/full.jsonl, as: c21c3560-2710-4c07-927e-0fd1f08468da.jsonl }
  - path: teslamint-entirecontext
    repository: github.com/teslamint/entirecontext
    licence: MIT
    machine: teslamint
    transcripts:
      - commit: 8d4f74238eb67b76df1ef21f0135f1a6987e5d21
        files:
          - { path: 1/full.jsonl, as: 01a00ae4-9db1-76a2-b793-7f4e6f1abd08.jsonl }
          - { path: 2/full.jsonl, as: 01a00ae5-41e3-71f0-91ac-279131cad514.jsonl }
      - commit: 3dc22feaa2c3369d7f76e6dcf270066ef298b343
        files:
          - { path: 0/full.jsonl, as: 01a00b7d-a585-7bf2-977a-d0ac53e48f1d.jsonl }
      - commit: d7747b7d9fbc6370d0af32e2641e32144c6bbf5c
        files:
          - { path: 1/full.jsonl, as: 01a00b7e-4838-78e2-939a-5e9c59ab6be9.jsonl }
          - { path: 2/full.jsonl, as: 01a00ba4-4d91-71e1-b68e-f57fe4b1fbfd.jsonl }
          - { path: 3/full.jsonl, as: 01a00ba5-53c1-7913-9b92-78d33ccae73c.jsonl }
      - commit: 7367dd0267b6ded4ba0a8d57e19649f6ae0dd2a9
        files:
          - { path: 0/full.jsonl, as: 01a00de5-a185-7b33-9f03-40efcaaa48d9.jsonl }
          - { path: 1/full.jsonl, as: 01a01080-7c66-7630-96e8-5bd7472dccee.jsonl }
          - { path: 2/full.jsonl, as: 01a0108e-d992-7ad1-ae7d-662d3dcf1fa7.jsonl }
          - { path: 3/full.jsonl, as: 01a0109f-43b8-7f11-becf-3fcdcad9702a.jsonl }
          - { path: 4/full.jsonl, as: 1f0e75c0-99fb-41ed-bd2d-e5bee835c908.jsonl }
          - { path: 7/full.jsonl, as: 66ba3521-ec12-4373-a32d-6ee6406cb603.jsonl }
          - { path: 8/full.jsonl, as: 76f8bf2f-0dfe-4110-815d-02a48e20b050.jsonl }
          - { path: 10/full.jsonl, as: 94d38c1a-4357-4538-8e07-222d03ea5573.jsonl }
          - { path: 11/full.jsonl, as: c937a377-6242-452b-8773-139e549027b4.jsonl }
          - { path: 13/full.jsonl, as: ed082d11-9ea4-4a58-8f5f-51b5e5dee309.jsonl }
      - commit: 00e9a684ef0ae7c54a79695eae96b2d6f171994b
        files:
          - { path: 0/full.jsonl, as: 01a01086-1621-73b0-bdc5-e52193dee788.jsonl }
      - commit: c213bffe5c2879d7253dda33f4135d8cfa985f0b
        files:
          - { path: 0/full.jsonl, as: 08d2b134-5a35-4245-bb59-f3a6fe07afeb.jsonl }
          - { path: 1/full.jsonl, as: 1336cb5d-df95-4170-a066-a24922ed4002.jsonl }
          - { path: 2/full.jsonl, as: 18f22fab-e655-4f5b-b130-c1188ea22aa4.jsonl }
          - { path: 3/full.jsonl, as: 1b0516ce-28a9-4c6b-9c2e-f3a1dee686c1.jsonl }
          - { path: 6/full.jsonl, as: 4af2c38e-90f8-45d8-af68-9c32c7be591e.jsonl }
          - { path: 7/full.jsonl, as: 4dc2eef5-f473-4752-9cb3-455f74a0527d.jsonl }
          - { path: 8/full.jsonl, as: 510c62ed-3712-4a00-81b5-2cae1ebad576.jsonl }
          - { path: 9/full.jsonl, as: 643359b6-a5e5-46fb-b049-a8b20f250bf0.jsonl }
          - { path: 10/full.jsonl, as: 7fd7d92c-f923-4d47-a94a-4280dc2e1236.jsonl }
          - { path: 11/full.jsonl, as: 96d3dbc2-bfa3-48cf-8b7d-18d730c75ab5.jsonl }
          - { path: 12/full.jsonl, as: 9d0c2ab5-e2a8-4a03-b630-a346dd75666f.jsonl }
          - { path: 13/full.jsonl, as: a1d982a6-4358-496a-b36a-4c5c0e5dfb57.jsonl }
          - { path: 14/full.jsonl, as: a39502e8-f0e5-4dd2-9585-36e07e73c29d.jsonl }
          - { path: 15/full.jsonl, as: a3e0175d-43ee-4ad6-801d-27b3d293cf56.jsonl }
          - { path: 16/full.jsonl, as: ab83d094-dd4b-4429-90d6-bf8703e3c519.jsonl }
          - { path: 17/full.jsonl, as: b52a9187-2b19-417d-92d3-4eb7a447c176.jsonl }
          - { path: 18/full.jsonl, as: be665973-45df-48c9-88f5-3158e9b8ee30.jsonl }
          - { path: 19/full.jsonl, as: cdcd194e-c397-47f4-a03a-564aaa0b608b.jsonl }
          - { path: 20/full.jsonl, as: d6377007-81cc-491d-bd15-88565aa32cc6.jsonl }
      - commit: 2b53b6e0dcea396ae0139285d1641adff1c27150
        files:
          - { path: 0/full.jsonl, as: 219b8d58-e9bc-42db-9be4-e73af8a8c5cc.jsonl }
          - { path: 1/full.jsonl, as: 3336c260-3785-41a5-9c71-a234883f643b.jsonl }
          - { path: 2/full.jsonl, as: 4d5c2eec-8c47-474b-bea9-a2f94b8f63eb.jsonl }
          - { path: 3/full.jsonl, as: 5123d2f8-f452-44af-a45f-d6edc2d74c02.jsonl }
          - { path: 4/full.jsonl, as: 70bea3bf-bcf4-42a6-9468-0ed3f5a5139f.jsonl }
          - { path: 5/full.jsonl, as: fe883c80-0fd6-4a38-a01a-1ffcda151aa6.jsonl }
      - commit: 02856f13fab3bbf06fc7d44cd2961088599e5a72
        files:
          - { path: 0/full.jsonl, as: d29c2adb-9a9e-45ac-b435-bce63d920d59.jsonl }
      - commit: 06128b88a43efeb8d954d1bb09bcb76937f835d1
        files:
          - { path: 0/full.jsonl, as: da81b1d5-eb50-45b5-b9c2-a57df460d77b.jsonl }
      - commit: 5a7bc5eb82d08c39c895ccf956d5f8f3e18c9bb9
        files:
          - { path: 1/full.jsonl, as: dbc157be-9266-48a3-b66a-74cb9791cb5a.jsonl }
      - commit: 1826884f34ea52e32f75fb31d6776316164965ba
        files:
          - { path: 1/full.jsonl, as: f70db4c5-8eb1-4c18-b759-7c6c08c0f868.jsonl }
  - path: tonyandrewmeyer-charming-with-claude
    repository: github.com/tonyandrewmeyer/charming-with-claude
    licence: CC-BY-4.0
    machine: tonyandrewmeyer
    transcripts:
      - commit: 887451e91d0fa58a6efa4feb86e9aeb85ccc1127
        files:
          - experiments/2026-03-13-code-review-skills-our-data/.claude/transcripts/0a0eb7b7-3abb-4e69-aa2b-0ff2d27f24e8/0a0eb7b7-3abb-4e69-aa2b-0ff2d27f24e8.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/0b6fff8a-4d86-4dbd-b022-9e7a745a9eae/0b6fff8a-4d86-4dbd-b022-9e7a745a9eae.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/282fceea-d848-47e9-98f3-78bf9b6db456/282fceea-d848-47e9-98f3-78bf9b6db456.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/58b4f056-70da-42df-bc8e-fa516d8816f7/58b4f056-70da-42df-bc8e-fa516d8816f7.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/631858fe-531b-4352-89a3-9beba7e543f0/631858fe-531b-4352-89a3-9beba7e543f0.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/7018fed7-d54a-4120-88bc-854afc0b6a82/7018fed7-d54a-4120-88bc-854afc0b6a82.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/727104af-66bb-4918-b81e-0c90a4511e07/727104af-66bb-4918-b81e-0c90a4511e07.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/882b2d18-d033-4da1-8cfc-1afe456a6321/882b2d18-d033-4da1-8cfc-1afe456a6321.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/operator-analysis/.claude/transcripts/8d655624-4852-4974-b2ed-bed5f3b9eacc/8d655624-4852-4974-b2ed-bed5f3b9eacc.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/.claude/transcripts/9265f0e5-0af7-4fa9-834a-5f146d1f9afa/9265f0e5-0af7-4fa9-834a-5f146d1f9afa.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/960cec30-d8bb-4d4c-92f3-ec634d923f8e/960cec30-d8bb-4d4c-92f3-ec634d923f8e.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/operator-analysis/.claude/transcripts/9cfd6e0a-1756-4452-9524-ec866855c9de/9cfd6e0a-1756-4452-9524-ec866855c9de.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/a758b6ba-8d47-447c-bead-7f25794b7319/a758b6ba-8d47-447c-bead-7f25794b7319.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charm-tech-analysis/.claude/transcripts/e5e8aca0-600f-46b8-b456-dddcb9f328ee/e5e8aca0-600f-46b8-b456-dddcb9f328ee.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/e7e9024b-313c-4f7e-8672-5dc2beed8101/e7e9024b-313c-4f7e-8672-5dc2beed8101.jsonl
          - experiments/2026-03-13-code-review-skills-our-data/charming-analysis/.claude/transcripts/ff496ab6-3f32-4b89-bc79-f91b66042aa8/ff496ab6-3f32-4b89-bc79-f91b66042aa8.jsonl
