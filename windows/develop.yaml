# Public sessions that the gate is fitted and fixed on, so their figures flatter it.
# The labels are a census, model-labelled by two blind runs of one model. Each machine is a repository's owner.
format: wicket-window
version: 1
fitting: tuned-on
time_zone: UTC
from: 2025-06-01
to: 2026-12-31
hosts: [claude-code, codex]
sources:
  - path: ASRagab-optimize-anything
    repository: github.com/ASRagab/optimize-anything
    licence: MIT
    machine: ASRagab
    transcripts:
      - commit: 59c2d616ac216e34640fd7bf710b93b2f73a0b65
        files:
          - { path: 86/821d85d69b/0/full.jsonl, as: 0c25aab6-b74a-487f-a6cb-4c8db5b4480b.jsonl }
          - { path: a8/1844950506/0/full.jsonl, as: 0c5ad38e-6759-452e-8238-1290234757eb.jsonl }
          - { path: 40/16afa80602/0/full.jsonl, as: 1d3d0735-9f69-450e-839c-bcef018af08e.jsonl }
          - { path: 2a/89390c34ff/0/full.jsonl, as: 5e568ca0-1995-4163-a7aa-84dc01309f78.jsonl }
          - { path: 40/16afa80602/1/full.jsonl, as: 658c720d-a8cd-4648-bdfb-c2a9ef362e95.jsonl }
          - { path: 04/63ae3dfcdc/1/full.jsonl, as: 82ee002c-0635-4497-a6f0-a041694bc9ee.jsonl }
          - { path: 04/63ae3dfcdc/2/full.jsonl, as: 86dfa07c-e9c1-48d1-a2c3-e641b7e9c4e6.jsonl }
          - { path: 86/821d85d69b/1/full.jsonl, as: 988f32c9-e0e8-4f2c-9dd7-f8e0f5c6817e.jsonl }
          - { path: a8/1844950506/4/full.jsonl, as: a80853cb-85fc-4b82-be44-14330cc81a7c.jsonl }
          - { path: 04/63ae3dfcdc/3/full.jsonl, as: aa914288-c67e-4ffe-ad5c-7fd37482f260.jsonl }
          - { path: 04/63ae3dfcdc/4/full.jsonl, as: acc1ae2d-e0c2-40b1-8cf5-94573739a6e6.jsonl }
          - { path: 3d/8773e9c65e/4/full.jsonl, as: ccc7d7d4-f7b5-4f3a-9d9b-581b336984ac.jsonl }
          - { path: 3d/8773e9c65e/5/full.jsonl, as: d0617869-2e65-4459-86f5-bc23f491c335.jsonl }
          - { path: 86/821d85d69b/2/full.jsonl, as: eaecf7fb-a14a-42b2-9ce5-aba773c62562.jsonl }
          - { path: 40/16afa80602/8/full.jsonl, as: f2ce289e-4b65-4e73-aff0-defcadece225.jsonl }
  - path: ClusterCockpit-cc-backend
    repository: github.com/ClusterCockpit/cc-backend
    licence: MIT
    machine: ClusterCockpit
    transcripts:
      - commit: aba3a344129b2d25f6749bdf5c01692d9cf3d1c3
        files:
          - { path: 0c/3347168c79/0/full.jsonl, as: 020fd1ca-672d-4980-ada9-2ebe18ec52db.jsonl }
          - { path: 95/a89a7127c5/0/full.jsonl, as: 039c7932-07b5-4d72-987c-d7fa070361c1.jsonl }
          - { path: 16/60b8cf2571/0/full.jsonl, as: 0696ef34-7ff1-4c1e-9103-ffbca94f3ebd.jsonl }
          - { path: 20/64482d97e1/0/full.jsonl, as: 07d71faa-1202-4b5d-9bc9-7d9077456d19.jsonl }
          - { path: bf/29af79b268/0/full.jsonl, as: 0943a044-b17e-4215-8591-c1a0c816ddf0.jsonl }
          - { path: a4/948d0fe7a3/0/full.jsonl, as: 0fb73ab2-5576-4b68-ae4b-f176fcec6e42.jsonl }
          - { path: de/7d47a85c7c/0/full.jsonl, as: 135c59e3-1efb-44ab-aebd-4144ab7553b9.jsonl }
          - { path: 30/6db138cb4c/0/full.jsonl, as: 16f3ed76-9fb5-48c7-92b8-e0282f3d1125.jsonl }
          - { path: ef/b6f0a96069/0/full.jsonl, as: 1f820de7-15ef-41c7-9e86-e816c90198a8.jsonl }
          - { path: 3a/40b75edd68/0/full.jsonl, as: 23bd02ee-e611-4488-a3d4-71ca93985943.jsonl }
          - { path: 89/3a1de325b5/0/full.jsonl, as: 260a4a9e-d060-4d86-982b-1bf5959b9b70.jsonl }
          - { path: c1/1d1a65fae4/0/full.jsonl, as: 26ab707c-a69c-4886-8226-dfb24388d9b4.jsonl }
          - { path: 92/86f4c43ab5/0/full.jsonl, as: 284abc67-beff-46df-96fe-114f86af5646.jsonl }
          - { path: d4/9917ff4b10/0/full.jsonl, as: 2af330c1-e5a3-4da1-903f-9fb9ff538838.jsonl }
          - { path: ba/ed7fbee099/0/full.jsonl, as: 2be98a44-8fcb-4e3e-8ffe-2ccb5a41a0b4.jsonl }
          - { path: d1/0e6221ee4f/0/full.jsonl, as: 2c26c946-1def-45ad-aac8-f65c4765658b.jsonl }
          - { path: 84/d4ab77be71/0/full.jsonl, as: 2c70f6a4-508e-4027-a3a2-d54b57a63307.jsonl }
          - { path: 53/5c1737ceb2/0/full.jsonl, as: 2c7fd178-d9ee-4371-8268-f1b242d02fd5.jsonl }
          - { path: 9f/282c3d9570/0/full.jsonl, as: 33b625ac-af8f-4396-9483-775293f983e5.jsonl }
          - { path: cd/686356ea80/0/full.jsonl, as: 36d2e4ed-f8d4-42d2-a26f-241153fee7cc.jsonl }
          - { path: 82/88af281b94/0/full.jsonl, as: 39705f8c-1691-4d60-b0aa-39f588ed9dcf.jsonl }
          - { path: 92/c797737df8/1/full.jsonl, as: 3a41c7a4-abf8-484b-96ae-ee5618eea5ba.jsonl }
          - { path: 14/328c112325/0/full.jsonl, as: 3b3454e4-6fe0-42f3-a8ec-8f5c8acf8f62.jsonl }
          - { path: d4/2431eee30d/1/full.jsonl, as: 3f83174b-0ec7-4466-8bc9-b6b52eb8bbfb.jsonl }
          - { path: ea/70a955214d/0/full.jsonl, as: 42401d2e-7d1c-4c0e-abe6-356cb2d48747.jsonl }
          - { path: 9b/b66d18af6d/0/full.jsonl, as: 46f222a8-ecab-4018-8701-348508052728.jsonl }
          - { path: 17/cdf997acff/0/full.jsonl, as: 50633cd8-2ab8-4107-9a64-7f258725f2c3.jsonl }
          - { path: 52/552d244fc5/0/full.jsonl, as: 50b2b10a-1be0-441f-aafb-3c5828f0fcc9.jsonl }
          - { path: e3/68e6d8abf3/1/full.jsonl, as: 520afa6a-6a70-437b-96c1-35c40ed3ec48.jsonl }
          - { path: 75/36f551d548/0/full.jsonl, as: 5d633205-ed07-498a-ac3d-82cfd0c72914.jsonl }
          - { path: fc/3be444ef4c/0/full.jsonl, as: 5de2a23c-09cd-4d6c-a97c-fab8657d094c.jsonl }
          - { path: 7e/68050cab59/0/full.jsonl, as: 5eb20a94-f8df-4979-a0ae-2aa99bfad884.jsonl }
          - { path: 0f/c6e5388e08/0/full.jsonl, as: 684c9528-5e37-4e07-b942-1b422a182c4d.jsonl }
          - { path: d4/9917ff4b10/2/full.jsonl, as: 6dbc68b3-c35d-4697-b545-0298c2b303cb.jsonl }
          - { path: cc/da3b2ff4cb/0/full.jsonl, as: 6e440bb3-9fe0-4091-899c-996b475e09f2.jsonl }
          - { path: 30/099a746fc7/0/full.jsonl, as: 7295dc77-690f-48eb-95e9-1987f8dd13f9.jsonl }
          - { path: 38/a235c86ceb/0/full.jsonl, as: 734f1e28-b805-471f-8f2c-275878888543.jsonl }
          - { path: 34/d698f40bac/0/full.jsonl, as: 76beb79f-6bc7-43c0-a87a-612aba368c74.jsonl }
          - { path: 85/8b34ef56b8/0/full.jsonl, as: 7916ffa0-cf9e-4cb7-a75f-8a1db33c75bd.jsonl }
          - { path: ea/34ae75e21a/0/full.jsonl, as: 7e3a9e9c-c5f4-45b2-9663-686c763aa639.jsonl }
          - { path: af/ef27e07ec9/0/full.jsonl, as: 7e6b850e-d9e5-48ec-8e24-07c1b3960faa.jsonl }
          - { path: 81/bf5e62e311/0/full.jsonl, as: 87b3c7c9-fcae-4f6a-a7a8-19c86178d4c9.jsonl }
          - { path: f7/70853c9fa0/0/full.jsonl, as: 889ef150-c6ca-4f35-81e5-c19dc95fe399.jsonl }
          - { path: a1/ec897216fa/0/full.jsonl, as: 88c65864-3f29-4b06-bbe1-7fab0c4a0142.jsonl }
          - { path: 29/b9d52db89c/0/full.jsonl, as: 8ab761c6-59d1-48a4-99a5-cd20349df5df.jsonl }
          - { path: b6/8850c6fcff/0/full.jsonl, as: 93c63f8c-809e-42db-9531-483bd3d4c502.jsonl }
          - { path: 16/60b8cf2571/1/full.jsonl, as: 94e2d90e-5772-4423-a4fb-75c7caa1e1c4.jsonl }
          - { path: 21/87cd89cb78/0/full.jsonl, as: 9669e1b0-5634-4211-874c-e6727553d73c.jsonl }
          - { path: 75/36f551d548/1/full.jsonl, as: 9a08e650-0994-4213-b4b8-8d13b8cd4026.jsonl }
          - { path: 53/425877e242/0/full.jsonl, as: 9fa13bc4-ded3-497b-9553-eaac6e6ee61e.jsonl }
          - { path: 3a/40b75edd68/2/full.jsonl, as: aac4ddda-7b73-4e7a-ab7b-75bbf24e26b3.jsonl }
          - { path: 9e/c86e3669e1/0/full.jsonl, as: ac43c90b-5a96-48c4-893e-7c737c2c1c84.jsonl }
          - { path: 2f/e286e23a4a/0/full.jsonl, as: ac9af4ff-f729-4da8-b598-ef3b719bbd57.jsonl }
          - { path: b9/544ef2c54f/0/full.jsonl, as: b6fee4c0-bbf0-4b5a-9543-d070ecc8793c.jsonl }
          - { path: 60/00eb5a5bb8/0/full.jsonl, as: b843de8b-f396-4eb0-83ba-fb654a2b4072.jsonl }
          - { path: a4/d012e1edcf/0/full.jsonl, as: b9d4da02-9eec-4dab-88b8-3c34e54894cf.jsonl }
          - { path: 3f/4d366b037c/0/full.jsonl, as: be491009-4de6-4152-bb5c-e5bb34ff496e.jsonl }
          - { path: cf/3b472471bd/0/full.jsonl, as: bef12fe0-9889-476d-9d49-a8c133a1dfae.jsonl }
          - { path: af/7afc9a29ff/0/full.jsonl, as: c31c699a-f492-48f7-bcf0-35d3ceeac243.jsonl }
          - { path: 99/f20c1edd90/0/full.jsonl, as: c7fa539b-6143-451a-98b1-5eeb226e623d.jsonl }
          - { path: 9b/5b833472e1/0/full.jsonl, as: c8010cd5-db40-4104-813d-673a42ac9dbe.jsonl }
          - { path: fc/899a70a751/0/full.jsonl, as: c85f0d9d-5ec7-4e08-a07a-be075090ec2d.jsonl }
          - { path: 1a/908bd95cfa/0/full.jsonl, as: c92eb77e-8795-4c34-bcd5-6bd1e6b2831b.jsonl }
          - { path: f3/1dc1847539/0/full.jsonl, as: ca36eb3e-bede-40f6-9e44-1f9cadea21ae.jsonl }
          - { path: f6/9e38210bb1/0/full.jsonl, as: ca61dfb6-2cd8-4567-be60-1c9648d324e4.jsonl }
          - { path: bc/18358a9343/0/full.jsonl, as: cbcbe1ec-fe11-4ef8-99db-848a3428c3e4.jsonl }
          - { path: ed/68d32218ac/0/full.jsonl, as: cc530b30-a326-4f03-b3eb-4935a7797048.jsonl }
          - { path: 2f/9a4e1c2e87/0/full.jsonl, as: ceb68597-9f77-4ffe-9a4b-6c7c44e7f3bb.jsonl }
          - { path: 20/746187d135/0/full.jsonl, as: cee37f8b-4e17-4b3b-b57e-6ed3ccc8fba7.jsonl }
          - { path: 38/a235c86ceb/1/full.jsonl, as: d3ad1366-bfc1-4830-9b0f-37e9a88aca1a.jsonl }
          - { path: 3a/40b75edd68/3/full.jsonl, as: d4fbf0d1-89b3-4ac5-85d3-56adb5d38709.jsonl }
          - { path: a2/04a44fa885/0/full.jsonl, as: d709d41c-e975-47ee-8029-20ef8034cd8c.jsonl }
          - { path: a3/dba4105838/1/full.jsonl, as: d7b38bc2-9c86-403c-95ee-c10284ffa933.jsonl }
          - { path: 35/f06df74b51/1/full.jsonl, as: d9b09c8f-9f72-4f35-986e-fb422e1b4064.jsonl }
          - { path: 94/ee2fb97830/0/full.jsonl, as: e301df65-155e-4d0f-b250-3476f2f15115.jsonl }
          - { path: d4/2431eee30d/3/full.jsonl, as: e5302112-fa0c-4cdc-ad6d-634969b025d0.jsonl }
          - { path: fc/3be444ef4c/1/full.jsonl, as: eec1fc87-d8f6-42f6-b296-d7a2f79af002.jsonl }
          - { path: 40/d806a3240c/0/full.jsonl, as: efbcf0f5-2dd5-4641-bb45-37e9d33e8795.jsonl }
          - { path: c1/1d1a65fae4/1/full.jsonl, as: f12048ec-dcf9-4d07-a9c1-0916c9882538.jsonl }
          - { path: 75/36f551d548/2/full.jsonl, as: f8d732b5-ee26-4579-bdeb-237fa0cb9261.jsonl }
          - { path: 3c/179f9caa8f/0/full.jsonl, as: fc14d957-e68b-4e12-97de-df33bed3cd63.jsonl }
          - { path: 15/cc90a0347a/0/full.jsonl, as: ff9dfa67-f76a-4fef-88c2-6f742aa095ee.jsonl }
  - path: EntityProcess-agentv
    repository: github.com/EntityProcess/agentv
    licence: MIT
    machine: EntityProcess
    transcripts:
      - commit: 47dca0eea369e545808f72dd9473c846f66dd79f
        files:
          - { path: 1e/d266d094ed/1/full.jsonl, as: acc53d32-5580-4747-9273-e2acff2ba566.jsonl }
          - { path: 7a/d2528cc37f/0/full.jsonl, as: f6b7329a-914c-4f62-8090-4e29b032b173.jsonl }
          - { path: a3/92ff332928/0/full.jsonl, as: rollout-2026-06-18T00-57-05-019ed836-b1da-78f1-8a0c-e598363d10f4.jsonl }
          - { path: 46/c11fcf0c5c/0/full.jsonl, as: rollout-2026-06-18T04-57-49-019ed917-1cf7-72a3-92f5-c0aa98fb134e.jsonl }
          - { path: 4f/7325a9ab13/0/full.jsonl, as: rollout-2026-06-25T13-03-57-019efedf-a8dc-7b20-ba1d-f1c6ff7ea96e.jsonl }
          - { path: da/4bdc81f3ac/1/full.jsonl, as: rollout-2026-06-27T02-35-05-019f0675-387a-79c2-9e8d-ceb8a30657c9.jsonl }
          - { path: 0b/9f2ac6f3aa/1/full.jsonl, as: rollout-2026-06-29T01-50-22-019f1111-d27a-7922-bc85-6667a164e1c3.jsonl }
          - { path: 0b/9f2ac6f3aa/2/full.jsonl, as: rollout-2026-06-30T02-44-46-019f15f7-b472-7bc3-8651-5547781e25cf.jsonl }
          - { path: 0b/9f2ac6f3aa/3/full.jsonl, as: rollout-2026-06-30T08-33-39-019f17a5-6d3f-7470-9097-c70f6cefe936.jsonl }
          - { path: 96/eca76f596a/0/full.jsonl, as: rollout-2026-07-01T11-16-12-019f1d64-a048-7e10-8a4d-fd6b9e9d7b34.jsonl }
          - { path: dd/08c8dc0d47/0/full.jsonl, as: rollout-2026-07-01T13-57-26-019f1de1-ca1d-7261-9e32-4d51380144e6.jsonl }
          - { path: f4/771ece9d37/0/full.jsonl, as: rollout-2026-07-06T09-18-54-019f36b8-7808-7b53-b256-85144c802798.jsonl }
  - path: FSM1-cipher-box
    repository: github.com/FSM1/cipher-box
    licence: MIT
    machine: FSM1
    transcripts:
      - commit: e227f1183b594fa6bd5dbe58c75272434067e89b
        files:
          - { path: 49/85d640fadb/0/full.jsonl, as: 018427c2-6807-4b10-b33b-3bfc78dd5c73.jsonl }
          - { path: 04/6f4c1b3b1e/0/full.jsonl, as: 041ef973-a4eb-4d5b-8f30-867621fbcfaf.jsonl }
          - { path: 94/4ab984b10d/0/full.jsonl, as: 0ea9b4b6-40e9-407b-8bb5-a31903367d21.jsonl }
          - { path: c6/44f3afc869/1/full.jsonl, as: 12f1f541-2a05-4a60-a551-14b836a1ad82.jsonl }
          - { path: 7b/a1991528fc/0/full.jsonl, as: 14255944-5b59-48f2-a75c-0025d518c7ea.jsonl }
          - { path: 13/ca730c9231/1/full.jsonl, as: 1cd4e81e-c965-4804-bcb3-528cd9728724.jsonl }
          - { path: 92/e5c6093780/0/full.jsonl, as: 278aff59-00c3-413b-a3e9-b23847536d45.jsonl }
          - { path: 81/2995ab46e2/3/full.jsonl, as: 2b06e5ef-019c-4c24-b5fc-4c9da9f40597.jsonl }
          - { path: 5f/0af6f2363f/0/full.jsonl, as: 3e110024-118b-478e-9c21-6b0c1dc2c45a.jsonl }
          - { path: fc/71f7dc4708/1/full.jsonl, as: 71b7117f-ca1c-40de-8568-13f90d557d57.jsonl }
          - { path: 49/85d640fadb/4/full.jsonl, as: 8a11a693-c4b1-4dde-9961-66cf0ff7b0ec.jsonl }
          - { path: 40/b3d14323af/0/full.jsonl, as: 8dbf99fc-731b-49b2-a3de-2414d0a07b14.jsonl }
          - { path: 92/e5c6093780/1/full.jsonl, as: 8e5653f8-8834-4776-bbd0-b105721fc75a.jsonl }
          - { path: 58/0853e62d60/0/full.jsonl, as: 98766c04-3c5c-47ab-a5c4-04c60afb6bc1.jsonl }
          - { path: 01/485d538f55/1/full.jsonl, as: 9e4910ab-95a9-4a30-a85e-4677017bfaf0.jsonl }
          - { path: 04/6f4c1b3b1e/3/full.jsonl, as: a883dc43-6921-4a5f-a0f8-0cefeadaa102.jsonl }
          - { path: 49/85d640fadb/5/full.jsonl, as: b8a609f7-f029-45ef-af49-aae5b8a80251.jsonl }
          - { path: 13/ca730c9231/2/full.jsonl, as: c621c551-bbcb-42d6-84b9-a00ab6ce4681.jsonl }
          - { path: 89/9fee325ca9/3/full.jsonl, as: ce0649e8-af63-4e6c-a2da-dbdb7d0fc4e1.jsonl }
          - { path: 04/6f4c1b3b1e/5/full.jsonl, as: d110ba2f-b38e-4e1a-ac4d-d2ad0164b1e9.jsonl }
          - { path: 04/6f4c1b3b1e/6/full.jsonl, as: d9bd077a-0e74-441d-a8b9-6c4ce0f966e5.jsonl }
          - { path: 49/85d640fadb/7/full.jsonl, as: e67c9434-d786-4a14-9574-9cbec3568087.jsonl }
          - { path: ac/4df156f1c5/0/full.jsonl, as: f025f6b8-7e1e-41e7-89a0-a23c0b1ee192.jsonl }
          - { path: d7/389a3e9644/0/full.jsonl, as: f14fdf7d-05ad-45e0-b7ed-78c935442e2d.jsonl }
          - { path: 21/f9857aa519/7/full.jsonl, as: f55a751d-c39c-42f0-8ab6-6f919f16a445.jsonl }
          - { path: af/1dd25ebb3e/8/full.jsonl, as: f585e6e9-7dc1-4135-a4dc-9021adb21c96.jsonl }
          - { path: 49/85d640fadb/8/full.jsonl, as: f7594e2b-a01a-4dde-b65e-7fd0625e8c42.jsonl }
  - path: M-Thisness-M-Claude
    repository: github.com/M-Thisness/M-Claude
    licence: CC0-1.0
    machine: M-Thisness
    transcripts:
      - commit: 5a8d89ee3677906aec18f7beb518a5a08e72a002
        files:
          - Archives/0eda269a-9c44-481b-958d-23a3c6361259.jsonl
          - Archives/343e3472-b9b6-4561-ade0-21d1a4730c11.jsonl
          - Archives/3771a5c5-47e1-4ff0-84c4-80be186da1b7.jsonl
          - Archives/3af9b1a7-6512-4883-ad18-320658ced099.jsonl
          - Archives/3bd9cf18-3c9b-42f5-8fd1-47f5456c1fec.jsonl
          - Archives/3cfce0ff-0725-47be-a572-f8af8122b71e.jsonl
          - Archives/43391f62-680a-4688-9dd8-3637467d6b23.jsonl
          - Archives/43bc3167-00a3-440e-afdf-c6c2575ef92c.jsonl
          - Archives/554b9fa6-f719-40e8-ba70-beee69bd60b5.jsonl
          - Archives/621cc355-460a-48af-8722-af105fc5d65e.jsonl
          - Archives/8914a511-2982-4b5b-886b-cb526da278b1.jsonl
          - Archives/8d471a2e-e373-408e-aaf4-81e16e07898c.jsonl
          - Archives/95f81cf4-2300-4739-9018-2d0ff510912a.jsonl
          - Archives/9be1d737-c769-4d5e-b69d-3e0f4f13a1ce.jsonl
          - Archives/ae81c05d-429b-467f-91bf-c436943fd8ba.jsonl
          - Archives/b8d44276-1f04-4220-98c0-b410f7c58ff5.jsonl
          - Archives/c10f5964-20bd-4783-aa1a-30b06c8a702a.jsonl
          - Archives/c71cc98f-94e3-4686-85a5-9fcfa90cdd2e.jsonl
          - Archives/d8126fa6-87d4-443d-ba41-0dbf2faecb65.jsonl
          - Archives/de0891f0-8f37-4cb1-b2bc-04c278fd5ae2.jsonl
          - Archives/f551142a-ef6a-46fd-a3bf-14a924370fb0.jsonl
  - path: Obmondo-gfetch
    repository: github.com/Obmondo/gfetch
    licence: MIT
    machine: Obmondo
    transcripts:
      - commit: 2e49e6cd640c45f9635d2586cf71cb5282bddaaa
        files:
          - { path: a2/e76e4b7e90/0/full.jsonl, as: 320f2249-5a49-408c-b584-11eddf820fb0.jsonl }
          - { path: 88/0f9abce359/0/full.jsonl, as: 452c1f21-1e66-463a-8365-ef7ca431eb35.jsonl }
          - { path: 69/556604e6b9/1/full.jsonl, as: 55318418-7658-4df6-84aa-0eb8030e5406.jsonl }
          - { path: 88/0f9abce359/1/full.jsonl, as: c23d0f0d-9469-4467-81b1-345ef7b39768.jsonl }
          - { path: 7d/13dda453f0/0/full.jsonl, as: df81d449-7633-485b-a888-a28cef5ab489.jsonl }
          - { path: 69/556604e6b9/0/full.jsonl, as: e1d1a4fe-f181-4017-b9d8-bbec4debe90b.jsonl }
  - path: PackmindHub-context-evaluator
    repository: github.com/PackmindHub/context-evaluator
    licence: Apache-2.0
    machine: PackmindHub
    transcripts:
      - commit: 63679d4764ce74bb41f8e5794f6183d43ea9ee88
        files:
          - { path: 2d/f95bcf1603/0/full.jsonl, as: 04f9c6b0-e650-4aec-91c6-74cd2376fecc.jsonl }
          - { path: 35/7067d4d28e/1/full.jsonl, as: 054bd433-cf13-416a-af41-48f036301c08.jsonl }
          - { path: 4a/ff29dfc8d7/0/full.jsonl, as: 0c3182b1-f294-4fb1-8426-5274385ded0f.jsonl }
          - { path: cc/3a3c81d623/0/full.jsonl, as: 0fccf939-a272-4ef8-a9d0-01c7df276089.jsonl }
          - { path: c6/99e3d642de/1/full.jsonl, as: 27940602-ca7b-46d4-b3b3-d020dc3f5c10.jsonl }
          - { path: 09/597b5bde42/0/full.jsonl, as: 2d14de52-046f-4151-9c9a-8841f80af584.jsonl }
          - { path: 01/fdffbe1223/0/full.jsonl, as: 303ebbc4-8574-4a6e-ba7a-e73a3ada1d17.jsonl }
          - { path: ba/28f44c88f4/0/full.jsonl, as: 30bcbd5e-1086-4eaa-9717-1170be27763c.jsonl }
          - { path: 76/d26480c538/0/full.jsonl, as: 30f23024-f90c-430e-adbc-ba78841964a9.jsonl }
          - { path: ba/28f44c88f4/1/full.jsonl, as: 31b1be44-3380-444d-8a6f-78bc9463a310.jsonl }
          - { path: db/6d4034b8cc/1/full.jsonl, as: 33ed38b7-321b-45d5-b23f-a65ed1678324.jsonl }
          - { path: 5e/d6fd664d05/0/full.jsonl, as: 38fb3e7a-51f4-433c-b995-d91f40910373.jsonl }
          - { path: be/0878c3d75d/0/full.jsonl, as: 3c794a22-3def-441a-affd-b7ff986fb3bf.jsonl }
          - { path: 02/bb334b3f0c/1/full.jsonl, as: 3c7e488d-d200-4459-a292-559880d9917c.jsonl }
          - { path: 1e/bff44644f8/0/full.jsonl, as: 3f059980-3eaf-4cc4-9a06-effab11dc6c1.jsonl }
          - { path: 3d/da33aeff7e/0/full.jsonl, as: 40656dd9-ec9c-43e3-880e-b326d2153ff3.jsonl }
          - { path: a9/4aabe3a808/0/full.jsonl, as: 4294a5e3-385b-40c0-bee9-90c2eca56689.jsonl }
          - { path: db/6d4034b8cc/0/full.jsonl, as: 42f686d7-683a-42c2-9267-45169071826a.jsonl }
          - { path: 08/abd1da0817/0/full.jsonl, as: 44d06b83-b7e0-4247-8e2c-96860add3e68.jsonl }
          - { path: 4a/ff29dfc8d7/1/full.jsonl, as: 4550d4cb-1ea8-43b2-9231-005d7c1475b9.jsonl }
          - { path: 8f/2ac5b863c7/0/full.jsonl, as: 464878eb-4c98-430c-a91b-32b051328dfb.jsonl }
          - { path: 16/b343528434/0/full.jsonl, as: 4799f814-b4e5-4026-a103-c25a2d038398.jsonl }
          - { path: 7c/e16ae64bdc/0/full.jsonl, as: 4d885b17-c8b2-4562-851d-6d2161584447.jsonl }
          - { path: 6b/7fad164b2b/1/full.jsonl, as: 4e2cd28b-836b-4ffe-9839-dad8fc220e0a.jsonl }
          - { path: d0/9ff7be434f/0/full.jsonl, as: 50481e49-cee4-48a1-9c83-4a1ba5856ed4.jsonl }
          - { path: 98/14b7aeffdb/0/full.jsonl, as: 515da1e8-527b-4446-abff-fd9125fb6aac.jsonl }
          - { path: d2/23828eb8ee/1/full.jsonl, as: 51723c80-7be9-4bc5-9795-7bd86f32165d.jsonl }
          - { path: 1e/bff44644f8/1/full.jsonl, as: 540a8f92-9d04-4794-9d44-a53d78eedef2.jsonl }
          - { path: 4c/be888ae82f/1/full.jsonl, as: 5722d671-c77a-4342-9786-5d358e4c2080.jsonl }
          - { path: 8b/c8fff8c659/0/full.jsonl, as: 5d998f35-d197-4b42-b453-0e33615d4587.jsonl }
          - { path: c8/946606a339/3/full.jsonl, as: 60d1d443-9b4c-4851-9ceb-1e383e9e0700.jsonl }
          - { path: 17/252607bde7/0/full.jsonl, as: 61d299fc-d26a-498a-b04f-cc8059ceb9a2.jsonl }
          - { path: 18/8f64dd752f/0/full.jsonl, as: 66a75a73-185d-421f-a3ab-9f1430f4367d.jsonl }
          - { path: 3d/da33aeff7e/1/full.jsonl, as: 6a5d9c1b-4448-4b2b-8a71-34ae8d12f0e7.jsonl }
          - { path: 22/c6a4f4faf5/0/full.jsonl, as: 6b9a263d-1a81-4e82-9f5b-ff2279ce7257.jsonl }
          - { path: c4/89fde99d33/1/full.jsonl, as: 6f3b4b02-b5c4-4af6-bd6f-38dd07751966.jsonl }
          - { path: 83/494dd20dc4/1/full.jsonl, as: 772c3c50-5e5f-44b0-9a4c-38caf2985294.jsonl }
          - { path: 95/cc2ca9e65d/0/full.jsonl, as: 7a07d573-be48-4d46-bfe6-9f09c304cc43.jsonl }
          - { path: 16/b343528434/2/full.jsonl, as: 85e17327-a162-4eea-95cc-1a39f9a652f0.jsonl }
          - { path: c4/89fde99d33/2/full.jsonl, as: 89b6b16a-d8a0-4aef-8c69-a18a20bb1ed7.jsonl }
          - { path: 4c/be888ae82f/0/full.jsonl, as: 8cd2424f-f8be-4fc4-9ca9-520883bbc5ed.jsonl }
          - { path: 83/494dd20dc4/0/full.jsonl, as: 8ebc42a2-75ff-4391-80d5-530c9aed5dbf.jsonl }
          - { path: ee/7e610ffc3f/0/full.jsonl, as: 8ecab05f-4481-43d6-9428-a6b177981877.jsonl }
          - { path: 8c/5caff9d3ff/0/full.jsonl, as: 8fc80a94-ce6f-4fe0-a359-f33a942cb628.jsonl }
          - { path: 00/21d14f57b8/0/full.jsonl, as: 8fd17d3d-5e4d-40c9-811e-63c7ecdcdf1e.jsonl }
          - { path: 95/cc2ca9e65d/1/full.jsonl, as: 90d7d497-3674-4a89-96de-0f970d08271b.jsonl }
          - { path: 18/8f64dd752f/1/full.jsonl, as: 93db84f8-1b8c-499a-9692-1865cb6f9160.jsonl }
          - { path: 92/f5148183c0/0/full.jsonl, as: 9551b2b3-c4d1-4d95-b2b2-944b552ea454.jsonl }
          - { path: 35/7067d4d28e/0/full.jsonl, as: 95dc735b-0187-4533-a3ed-5b46bdfa8689.jsonl }
          - { path: 8b/c8fff8c659/1/full.jsonl, as: 9aa079d0-1add-45fa-bfb2-933f14c37cbc.jsonl }
          - { path: 59/a1a92063ab/0/full.jsonl, as: 9baef004-ea21-4f67-acf2-16ad2d84098a.jsonl }
          - { path: 6b/7fad164b2b/0/full.jsonl, as: a6fd082d-a253-4069-9d6a-45bab5a01698.jsonl }
          - { path: 8b/c8fff8c659/4/full.jsonl, as: a79e8577-088e-4020-be7a-d941574b478c.jsonl }
          - { path: 8c/758360e7fb/1/full.jsonl, as: a9e81d0e-ac68-490f-95de-9f12a3c7ed23.jsonl }
          - { path: 26/13abb02349/1/full.jsonl, as: b03b1822-6b0a-407a-822f-deb5ef18c9d6.jsonl }
          - { path: c8/946606a339/1/full.jsonl, as: b129bd70-833d-4891-820c-7f9d36544c15.jsonl }
          - { path: 92/f5148183c0/1/full.jsonl, as: b1ae4c38-01bd-422b-8079-5123446ad827.jsonl }
          - { path: 8b/c8fff8c659/2/full.jsonl, as: b1fc4610-ba60-44d9-b9b5-f3f393e86f96.jsonl }
          - { path: d2/23828eb8ee/2/full.jsonl, as: b8985a85-0eb6-42eb-bd56-f2c213aed2fd.jsonl }
          - { path: 1a/551a9675cf/0/full.jsonl, as: bc7cb13e-4b27-40d9-83a1-b342357d4fbe.jsonl }
          - { path: 0f/e83004a6f8/0/full.jsonl, as: be3da121-4e3e-481d-821b-f2a717e05b8e.jsonl }
          - { path: 1b/0a9a02ca76/0/full.jsonl, as: beb0056c-ce4d-42d8-9762-1b8b78ade068.jsonl }
          - { path: 36/bccd745309/0/full.jsonl, as: c32ba445-362b-4b80-ada5-60d15e8cae70.jsonl }
          - { path: c8/946606a339/2/full.jsonl, as: c336b942-7b39-4873-8eb5-00166b7ea162.jsonl }
          - { path: 8d/35bc01203b/0/full.jsonl, as: c72bdaa1-327c-49ed-be66-671cd9b815c3.jsonl }
          - { path: 20/b41b43efc7/0/full.jsonl, as: cd04ea67-3a4e-4ab0-8849-a4ae456990a2.jsonl }
          - { path: 5d/74e4f052ad/0/full.jsonl, as: cd7969b3-0e69-4f79-a09b-cd0c4d591678.jsonl }
          - { path: 2d/4b7a36f369/0/full.jsonl, as: d0c07c08-0bd1-4add-a82d-58ed5152399e.jsonl }
          - { path: ee/7e610ffc3f/1/full.jsonl, as: d161f8df-fbc0-4df3-8c31-ff512052f8b2.jsonl }
          - { path: 17/252607bde7/2/full.jsonl, as: d2482b67-f255-4b19-a489-939cc3d29d78.jsonl }
          - { path: a0/3d6d087e02/0/full.jsonl, as: d3c029a9-e149-4ea7-be95-6b5487a2303e.jsonl }
          - { path: 8b/c8fff8c659/3/full.jsonl, as: e016b713-bf96-4a39-b72d-e431d4d576f8.jsonl }
          - { path: 26/13abb02349/0/full.jsonl, as: e08c4b79-41bc-4fcf-ba24-d5b1b14a9fd1.jsonl }
          - { path: 4d/aba8c1809b/0/full.jsonl, as: e256147e-3a14-4fa0-8fe0-05ecfb2293b3.jsonl }
          - { path: 02/bb334b3f0c/0/full.jsonl, as: e304c70b-8de4-48b6-afa4-ecbfba4a89e7.jsonl }
          - { path: c4/89fde99d33/3/full.jsonl, as: eb99d5a6-3179-4cb3-83fc-339d255b90d7.jsonl }
          - { path: 7e/b9199a878a/0/full.jsonl, as: eebd3a1f-e19c-493e-8e1a-e4098d91cf0f.jsonl }
          - { path: 4a/3f7ea6273b/0/full.jsonl, as: f1681958-e329-492a-bece-56ac78ecaa08.jsonl }
          - { path: c6/99e3d642de/0/full.jsonl, as: fcac5b01-130c-4b77-9020-10ebc50d3eca.jsonl }
          - { path: 73/602cec3b3f/0/full.jsonl, as: fde17e2f-8a98-494f-9ef1-31e7bfcc7a89.jsonl }
          - { path: 17/252607bde7/1/full.jsonl, as: ff36d868-4629-473f-8a81-9f56bb79413d.jsonl }
          - { path: c2/e34e196ddb/0/full.jsonl, as: ffc44f28-b453-4499-9cb2-65c5b9f2c2ed.jsonl }
  - path: PanthroCorp-Limited-openclaw-skills
    repository: github.com/PanthroCorp-Limited/openclaw-skills
    licence: MIT-0
    machine: PanthroCorp-Limited
    transcripts:
      - commit: eb4d389ac6356c8cb7a7657d50af5ec186c6b376
        files:
          - { path: 76/05491e4a48/0/full.jsonl, as: 0aee8758-be18-4409-bb5c-15d0972eea75.jsonl }
          - { path: 1c/b5fe47fde2/0/full.jsonl, as: 6dc18778-5e96-4800-8a13-4e327516745c.jsonl }
          - { path: 61/b30d572922/0/full.jsonl, as: 705d5f7a-c4e0-4188-9214-cf99762ee2e5.jsonl }
          - { path: 07/85ddb4aa52/0/full.jsonl, as: 735d638f-6cdf-43ab-a835-72cc7d395a44.jsonl }
          - { path: 07/85ddb4aa52/1/full.jsonl, as: 90487d3c-617f-439c-a355-ea71ce63a3a1.jsonl }
          - { path: 61/b30d572922/1/full.jsonl, as: 93e9a848-1942-43d4-a81b-2c5cedc20252.jsonl }
          - { path: a2/9a11535667/0/full.jsonl, as: c3126a8e-835a-47af-9240-56a17f278432.jsonl }
  - path: TheurgicDuke771-DataQ
    repository: github.com/TheurgicDuke771/DataQ
    licence: MIT
    machine: TheurgicDuke771
    transcripts:
      - commit: efbd9868e23f49bdf450d988f5a85eb7f19ca841
        files:
          - { path: 15/215f11e25c/0/full.jsonl, as: 1124e5df-e050-4dd0-a205-d4dc331f0280.jsonl }
          - { path: e7/7c78cff76a/0/full.jsonl, as: 13a49f86-b65e-48e2-b5cc-3e25f09b88b9.jsonl }
          - { path: e4/0f70c959a5/0/full.jsonl, as: 248e6c9f-6db3-446e-8372-f8dd810b180b.jsonl }
          - { path: 7d/0e40f71232/0/full.jsonl, as: 3694e340-5d93-4536-9733-03d39b153896.jsonl }
          - { path: 56/549a7cecad/0/full.jsonl, as: 59ab7129-d208-48ea-a0aa-21855fbcee2a.jsonl }
          - { path: 50/4b63bbb5fc/0/full.jsonl, as: 6bce82f7-34e0-4cdf-945a-24fd53cdc914.jsonl }
          - { path: 1b/0a0ad73674/0/full.jsonl, as: 74593251-a4f7-4bd8-bfce-b1f68dc047fe.jsonl }
          - { path: 46/694355de9e/0/full.jsonl, as: 7d54941a-5f4c-4755-8c36-6847b399bde5.jsonl }
          - { path: 65/f79505e07e/0/full.jsonl, as: 80ae0122-48e1-4446-85d1-a5f459a89af0.jsonl }
          - { path: 06/ef91fbaddf/0/full.jsonl, as: 855c6ddd-1ebc-4f55-92ad-3887696c3b53.jsonl }
          - { path: b1/019771951c/0/full.jsonl, as: 91a2ad94-53ea-4a83-ad69-33820c546636.jsonl }
          - { path: 50/b29abcc1f7/0/full.jsonl, as: 9675239c-cd77-437c-924e-88d82989844a.jsonl }
          - { path: 1d/5c460efb21/0/full.jsonl, as: afa3b4cf-0adb-4f17-8bc9-58c7e81d5814.jsonl }
          - { path: 91/c8690a0dd2/1/full.jsonl, as: ba67bf71-7ffe-461c-bd57-ef43aec77a54.jsonl }
          - { path: c1/bb7129cea7/0/full.jsonl, as: eec796a8-5d56-4939-9b7f-76976fea3fd9.jsonl }
  - path: armelhbobdad-bmad-module-skill-forge
    repository: github.com/armelhbobdad/bmad-module-skill-forge
    licence: MIT
    machine: armelhbobdad
    transcripts:
      - commit: ca55adef5c3b6d38c5d33c18ac9d5dc9baf4e893
        files:
          - { path: e7/809bb355b5/0/full.jsonl, as: 03b00f06-132a-4725-95af-bad6ae12767d.jsonl }
          - { path: 0e/2f013b149a/0/full.jsonl, as: 046514e7-c1d5-4e2e-85ce-84b403dd2c4e.jsonl }
          - { path: 4a/f6deb564e8/0/full.jsonl, as: 05fd18d3-b86e-4877-85bb-43bc03122fc4.jsonl }
          - { path: d6/c0b5b4a98f/0/full.jsonl, as: 0eef4199-d8c0-446f-9f5e-d16d12860083.jsonl }
          - { path: 44/68a20dadcb/1/full.jsonl, as: 1b5a3b90-ba2a-4633-990e-807b64eb2526.jsonl }
          - { path: 53/faf08b7b01/0/full.jsonl, as: 1c62edb9-bbe1-4f60-85c6-52307cc17e64.jsonl }
          - { path: 7a/4c3cffaa6c/0/full.jsonl, as: 1d55014d-826f-45d3-853c-3a0fb959873f.jsonl }
          - { path: 76/9ce9e8a8db/0/full.jsonl, as: 265da5a2-beb9-4c3f-981b-f03b23f4c519.jsonl }
          - { path: d9/695aef19ce/0/full.jsonl, as: 3088bda7-6e98-4abf-a476-df4211470c6c.jsonl }
          - { path: 5f/f05ce026d8/0/full.jsonl, as: 3ca42849-d777-42b0-b534-83867ba7ff74.jsonl }
          - { path: fa/2aa307ed92/0/full.jsonl, as: 3df7fb16-7317-40c7-aa75-7437c5604deb.jsonl }
          - { path: 83/477277354b/1/full.jsonl, as: 47139de2-a5d0-4c3c-95f2-312cc0ccfab5.jsonl }
          - { path: 30/ca846c6874/3/full.jsonl, as: 584cc747-18b9-443c-91c3-b82c18dc935b.jsonl }
          - { path: 0e/2f013b149a/1/full.jsonl, as: 5e2be675-822b-4f05-af61-aea6242737bf.jsonl }
          - { path: 82/01bc069a74/0/full.jsonl, as: 5ed9f5ff-3132-461d-ab9d-82ad2068a401.jsonl }
          - { path: 50/f7f729ea98/1/full.jsonl, as: 6361e170-3291-4055-b89b-2eafefb1b896.jsonl }
          - { path: 3e/26df1a3e5b/2/full.jsonl, as: 70978bbc-2653-4d31-a5f8-d8eedb6844c6.jsonl }
          - { path: 4d/10056aa190/1/full.jsonl, as: 78c07ac0-3065-4285-970e-d0dcfb8e31f7.jsonl }
          - { path: a8/10c72d1462/0/full.jsonl, as: 7c64e3f6-ddd5-4255-8153-44ddf12b98cd.jsonl }
          - { path: 95/6d4eb81142/0/full.jsonl, as: 83bc4309-168a-405c-b722-7ab376885b10.jsonl }
          - { path: 4a/8a87fd5732/2/full.jsonl, as: 8b749129-faa1-47bb-bf1e-756c3b9b14d6.jsonl }
          - { path: 91/2e5969936f/0/full.jsonl, as: 8bc5a475-ad38-40f2-bfd5-1715dc386bb0.jsonl }
          - { path: 16/ed83cc0776/0/full.jsonl, as: 94721c6d-b20d-46b5-bed2-b54d83a5695d.jsonl }
          - { path: 59/20515e1463/0/full.jsonl, as: 9564a2ac-79bc-4745-a1a2-2e03cfa03d48.jsonl }
          - { path: e8/4b2eeb17b9/0/full.jsonl, as: 9690f538-1d94-4ce8-9da5-f5de35921bb4.jsonl }
          - { path: 43/071c128923/0/full.jsonl, as: a7716631-e7dc-48cc-83c7-d079072e8494.jsonl }
          - { path: 8b/ab90441946/3/full.jsonl, as: ad993fd3-acd9-41bf-b4ba-eb6d8f82b4e9.jsonl }
          - { path: 92/f6a256cb08/0/full.jsonl, as: c3329f17-3428-41e4-822d-275c8019857b.jsonl }
          - { path: 92/07fb9fe397/0/full.jsonl, as: c52549ba-52c8-42cb-ae11-e11323b96162.jsonl }
          - { path: 07/10aadb0390/1/full.jsonl, as: c7d65e8d-f49b-48ee-8523-73336f0f6b00.jsonl }
          - { path: bd/5952731b6e/2/full.jsonl, as: c9ff2845-99dd-4f3f-862d-f74b19114ed5.jsonl }
          - { path: 06/c2d1dbbf8a/0/full.jsonl, as: ca6af548-6863-4baf-80dc-9e264d72ba43.jsonl }
          - { path: 0c/566d852841/2/full.jsonl, as: cd39fc70-a2b5-4a57-8ef1-a353e62968be.jsonl }
          - { path: eb/14c5f26f2c/1/full.jsonl, as: d7eb78cb-cfa7-4356-aa35-00385eb307ea.jsonl }
          - { path: 2e/f35f2ce8d1/0/full.jsonl, as: da2a5730-0820-4c47-aa8e-1b69e1b50282.jsonl }
          - { path: ff/18828be130/0/full.jsonl, as: daa00d01-6516-484d-8e4a-836ddb6dfa86.jsonl }
          - { path: 53/4d94227689/2/full.jsonl, as: e915feef-a676-46b7-a2fb-974849f60618.jsonl }
          - { path: fd/57777a78c1/4/full.jsonl, as: ead2bf35-7795-4f21-a221-de287c84b8b7.jsonl }
          - { path: be/2879711c3a/0/full.jsonl, as: eeab160e-2b71-427b-8b44-546f08e8b077.jsonl }
          - { path: 9e/1c432204b3/1/full.jsonl, as: f1e9e00f-936e-4b7d-bf13-562a3988683b.jsonl }
          - { path: 12/78a3acda27/0/full.jsonl, as: f6feae3b-8731-4206-b820-0c4e9423ea25.jsonl }
  - path: basher83-Omni-Scale
    repository: github.com/basher83/Omni-Scale
    licence: MIT
    machine: basher83
    transcripts:
      - commit: ac6163dff24f98ea20ea19d9a18202c4cf8398de
        files:
          - { path: 15/812441ef15/0/full.jsonl, as: 24aa0e53-2ab9-45d2-b25d-1e0eaf434369.jsonl }
  - path: basher83-tailnet-microservices
    repository: github.com/basher83/tailnet-microservices
    licence: MIT
    machine: basher83
    transcripts:
      - commit: 41a1ecc6d17cf4302daf4ce6957b795e4e090c5c
        files:
          - { path: 11/eeaefee198/0/full.jsonl, as: 0572b5e5-f947-41d2-a9bf-b9ed83dd2f02.jsonl }
          - { path: ac/a5286805f0/0/full.jsonl, as: 3862df9d-30bf-4257-b008-787c8d160bb2.jsonl }
          - { path: d2/8135a83cd2/0/full.jsonl, as: 4495a30b-b94f-41ce-aed2-ae8e6a8045fc.jsonl }
          - { path: f2/af177d57ec/0/full.jsonl, as: bcd561c0-eecc-4f5e-ba76-4ec418d67540.jsonl }
  - path: chikachow-cyspbot
    repository: github.com/chikachow/cyspbot
    licence: MIT
    machine: chikachow
    transcripts:
      - commit: 0938c271235295c910d3b21337cd2f1bf9c940ec
        files:
          - { path: 0/full.jsonl, as: rollout-2026-06-26T14-55-43-019f046d-f5fa-75c3-98e4-fa591d856a51.jsonl }
      - commit: 46f238558eb193f6ed171c6ebe125834f2340806
        files:
          - { path: 0/full.jsonl, as: rollout-2026-06-27T00-44-58-019f0688-ec58-74d1-bb9e-e579a08adc41.jsonl }
      - commit: fa4d59cb9245272e9ce4c12b83c7041599bcba10
        files:
          - { path: 0/full.jsonl, as: rollout-2026-06-27T01-01-12-019f0698-157f-7b80-9ea6-73865d24a72f.jsonl }
      - commit: 3a7abf1d292e2394ec9e236ee60aaef01d6114be
        files:
          - { path: 0/full.jsonl, as: rollout-2026-06-27T04-17-25-019f074b-f03e-7be0-9ffa-a9a133733717.jsonl }
      - commit: 36f589d27f59340f65c4f762c6e5b7ab10d73097
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-01T00-46-32-019f1b24-4d88-7863-a509-0197a04a7232.jsonl }
      - commit: e0c03cc15a4f774c160c10170795db1f72de9d3e
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-01T10-21-37-019f1d32-d0a7-7331-bf87-3941f91a008a.jsonl }
      - commit: df6ac0b66a91bd09c20aafd5d264b23f0d3c30bf
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-02T07-54-24-019f21d1-e78f-74e1-bd4d-f785aa6440c1.jsonl }
      - commit: 70832d09ce49f035b18fbe644f342cc87126d35d
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-02T07-55-14-019f21d3-26cc-7a20-abdc-5c40f28743e1.jsonl }
      - commit: f2330c71a08483454202264559128b1fd1ca1468
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-04T05-10-20-019f2b88-e6f7-7263-981d-28dfab2b624a.jsonl }
      - commit: 94a3610c268efe996732c416209c3decb0d8b45d
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-06T08-51-53-019f36a0-739e-7221-b58d-2689c0e37d92.jsonl }
      - commit: c02acf177de26f46e9c813d2bcae40f23ee5b77d
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-10T01-03-36-019f498d-29a6-7c51-b0a0-0a85d954f82a.jsonl }
      - commit: 8a41fd1e647ee71e3d345af11871285bdf778d4a
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-10T01-09-24-019f4992-7967-7802-a15e-da5d50592fb2.jsonl }
      - commit: addc40fc62bc76a57a0a4a389a95ad5a3828b4d7
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-10T01-09-38-019f4992-b1b5-7e32-994d-cd516c566d1b.jsonl }
      - commit: 694309fb3fcbd1edda059e084a2e2197334492cd
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-10T01-09-51-019f4992-e400-7191-b436-5d3629de3ef6.jsonl }
      - commit: 2e945ef658ebd887b0dcf5b70b5d726685ffe0ea
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-10T01-11-43-019f4994-9a0e-75e1-ad8b-c391e7383601.jsonl }
      - commit: f12c1daf251fa260361212bb62c7f57241cab9d2
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-31-32-019f5129-58cd-7e23-bb57-2fac45120e7f.jsonl }
      - commit: fffe773ac47f6c9cd586b3da6b6ac47c312c9668
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-32-35-019f512a-51ec-7f80-9f35-efb5580e025e.jsonl }
      - commit: ba8ccabff982866be2d717c45c310a1aafd7fe09
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-32-41-019f512a-697f-7cc0-bcab-df32b4835573.jsonl }
      - commit: 600fa10862108d099fde697f59f29478488cd144
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-33-02-019f5129-594a-79d0-948f-c58341291ee4.jsonl }
      - commit: 626da8fcbcba904e0b7e5db9fba6ab47ae7b608e
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-57-54-019f5141-7f90-7f63-9978-248cdf973f18.jsonl }
      - commit: 65c9eb23351d125983153b1a354c5481b9e220c7
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-11T12-58-03-019f5141-9f61-7f91-a3b8-230f22caf22e.jsonl }
      - commit: 779a53cef43471f113c5a16d938f052263006034
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-12T06-24-58-019f5500-0feb-79c0-a61c-f45ef5610725.jsonl }
      - commit: b81114f6d0f9cc4a3e76778a1478d5ba7c369bd5
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-12T06-25-35-019f5500-aacb-7ca1-8bb2-5d0b721e4234.jsonl }
      - commit: ec8b836e4ac8c23ae8c14aee493fcada21bbad8e
        files:
          - { path: 0/full.jsonl, as: rollout-2026-07-12T06-25-41-019f5500-c2a3-7ab3-b156-31d8a92b0204.jsonl }
  - path: cyyeh-duckdb-web
    repository: github.com/cyyeh/duckdb-web
    licence: MIT
    machine: cyyeh
    transcripts:
      - commit: 827e768dc3d931485ee62bfcee0498718aad5d4c
        files:
          - { path: c7/5d546004b7/0/full.jsonl, as: 00f660ab-937e-42ff-b8ad-ea61c47d51c9.jsonl }
          - { path: 9d/f3569d5592/0/full.jsonl, as: 05368b51-cd4f-41b5-b214-b25c1ed97b68.jsonl }
          - { path: f9/042389264c/0/full.jsonl, as: 09bf6b16-573b-4363-8714-0516d5942779.jsonl }
          - { path: 9d/f3569d5592/2/full.jsonl, as: 3b78fe58-59dd-46f2-8ad2-34d6503ee3ff.jsonl }
          - { path: f9/042389264c/1/full.jsonl, as: 6aca4eae-0220-426b-887e-785973f04557.jsonl }
          - { path: f9/042389264c/2/full.jsonl, as: abe05606-eecf-447b-b28c-f99da01110e9.jsonl }
          - { path: f9/042389264c/3/full.jsonl, as: ae28281e-e889-4af5-a406-41fdd10d8e44.jsonl }
          - { path: f9/042389264c/4/full.jsonl, as: bf55a836-e528-43f1-a509-f9fad33efc81.jsonl }
          - { path: f9/042389264c/5/full.jsonl, as: ce2e2fa7-8d84-4543-a3a1-79243b2c95ce.jsonl }
  - path: d-kimuson-claude-code-viewer
    repository: github.com/d-kimuson/claude-code-viewer
    licence: MIT
    machine: d-kimuson
    transcripts:
      - commit: 9367cf006be9965c954e6cd36526f2195dce67ea
        files:
          - mock-global-claude-dir/projects/sample-project/1af7fc5e-8455-4414-9ccd-011d40f70b2a.jsonl
          - mock-global-claude-dir/projects/sample-project/5c0375b4-57a5-4f26-b12d-d022ee4e51b7.jsonl
          - mock-global-claude-dir/projects/sample-project/fe5e1c67-53e7-4862-81ae-d0e013e3270b.jsonl
  - path: darthzen-neuvector-mcp
    repository: github.com/darthzen/neuvector-mcp
    licence: Apache-2.0
    machine: darthzen
    transcripts:
      - commit: 48a809e4d03fec53c7dbe9a0dee2a5665b4b19db
        files:
          - { path: 0/full.jsonl, as: 1f8a6a26-1e36-41e1-8f06-5344eb0ae810.jsonl }
      - commit: e215bbe8d523230288711212563eb1e15730ef90
        files:
          - { path: 0/full.jsonl, as: 2cdf460d-74e6-4b98-93c3-9c1ee580ce5d.jsonl }
      - commit: ef67119ca708d715837843dd13eb60b14f27dd93
        files:
          - { path: 0/full.jsonl, as: 34628344-52bf-4bb8-a3ff-a3831a9929b8.jsonl }
      - commit: 6b3e9652e3bc7d6d7eae0f6fe9541f8ce45e6a4b
        files:
          - { path: 0/full.jsonl, as: 363e853f-9731-4726-9915-49af0099ba36.jsonl }
      - commit: 4371885fd973c5509c23b251e672f82439326b6d
        files:
          - { path: 0/full.jsonl, as: 479e5dbe-171e-4879-bcd0-bfb854c69e3a.jsonl }
      - commit: f5779a864dcf89496c07bca4b51eee8c71af7151
        files:
          - { path: 0/full.jsonl, as: 49719c2a-c765-469e-9431-05c77e815291.jsonl }
      - commit: 1674e5ad5eec5359d06c8e7abdd4aedc63906d0f
        files:
          - { path: 0/full.jsonl, as: 805f85f4-0ba5-4766-ab90-14cb220c8297.jsonl }
      - commit: 423a8634b152f9cf1ecb232f2e735d7343e82a45
        files:
          - { path: 0/full.jsonl, as: d0d60394-f059-43cb-b1d4-8751cad0e3a8.jsonl }
      - commit: 79af8eca92beef40bfeb1431bfbea4bbc1ef0c45
        files:
          - { path: 1/full.jsonl, as: dc58c014-b201-4eab-9606-2a6be47bd6b7.jsonl }
          - { path: 3/full.jsonl, as: fa25112f-776c-43a5-bb56-a3bd979b6330.jsonl }
      - commit: f354b5847369a3ab921ce07c81d413b1596b7125
        files:
          - { path: 0/full.jsonl, as: ed533efa-f3fb-492b-8619-d62e4e44614c.jsonl }
  - path: dipasqualew-vibereq
    repository: github.com/dipasqualew/vibereq
    licence: MIT
    machine: dipasqualew
    transcripts:
      - commit: 6e8259b8033df8846d4a7e078849a0a4e0d3d194
        files:
          - { path: 0a/412c8bbf8a/0/full.jsonl, as: 05a3098c-159b-4f8a-9da0-a2ca6a249867.jsonl }
          - { path: 3e/c74719e186/0/full.jsonl, as: 3e42d476-2cef-49eb-b9ce-b03666d51e73.jsonl }
          - { path: 30/fa7a49349b/0/full.jsonl, as: 47e9fa2b-d5f9-4814-916a-911b7a705b17.jsonl }
          - { path: 8c/9808c8acf9/0/full.jsonl, as: 636d0488-76fd-4e15-8ef2-faa431e0a99d.jsonl }
          - { path: 3b/38f5bc3e50/0/full.jsonl, as: 6711e8cb-0c06-4457-9ee3-3e6ca0826945.jsonl }
          - { path: 3e/f32bce3dcf/1/full.jsonl, as: 6b456b37-e4bc-419a-9abe-f674784b3066.jsonl }
          - { path: 8c/9808c8acf9/1/full.jsonl, as: 8080ec9b-9739-426d-9072-19a2194ef1be.jsonl }
          - { path: e5/0e31b26c45/0/full.jsonl, as: 851809ac-dff6-4d2e-b748-c04c5e9cae94.jsonl }
          - { path: 3e/c74719e186/1/full.jsonl, as: 8741155c-9b18-4596-8256-60a87629c884.jsonl }
          - { path: cc/b1f9848a81/0/full.jsonl, as: 9b6eaedc-c088-4b6d-98f1-c9b3ca943b0a.jsonl }
          - { path: cc/b1f9848a81/1/full.jsonl, as: a7b2a447-7500-4bc6-b446-cd939c960656.jsonl }
          - { path: 3e/c74719e186/2/full.jsonl, as: ab5a23b2-1673-4769-9989-ea442170dded.jsonl }
          - { path: 34/bd54964e29/0/full.jsonl, as: b0299cf2-7fd3-432d-b0be-76986fb25afc.jsonl }
          - { path: 3e/c74719e186/3/full.jsonl, as: b14e1a70-39ba-48ed-bf58-097a42df8026.jsonl }
          - { path: 05/adfb6da187/0/full.jsonl, as: b6bd366e-d110-42db-856f-69d9d29b9abd.jsonl }
          - { path: 04/3893b1df60/0/full.jsonl, as: b8c959ee-5e72-486c-8451-f65cbcbadb8d.jsonl }
          - { path: d4/b842ca1e5f/0/full.jsonl, as: f5283913-4698-4165-8b08-6391c712a90c.jsonl }
  - path: entireio-git-sync
    repository: github.com/entireio/git-sync
    licence: MIT
    machine: entireio
    transcripts:
      - commit: 8e24a4e9214edf84e753675e5c3ebe0f60e15264
        files:
          - { path: a9/98a8395fc4/0/full.jsonl, as: 0cd46975-a945-4e8b-b0fa-f6cf392e38b2.jsonl }
          - { path: 1d/d678f9643b/0/full.jsonl, as: 1e0a84da-d36b-4e8a-925c-b32310479358.jsonl }
          - { path: 09/b743cc5de5/0/full.jsonl, as: 281504b9-510d-48d4-b489-0d9a06759e91.jsonl }
          - { path: 47/18b03ffe48/0/full.jsonl, as: 39714332-b062-4fa5-b12c-8aa6b3006beb.jsonl }
          - { path: ce/a42415e239/0/full.jsonl, as: 4746b2b9-d72d-4d6a-81af-a70ba92e9c94.jsonl }
          - { path: 3a/b7999b3055/0/full.jsonl, as: 76731dd6-65de-4d92-be87-716b3e380099.jsonl }
          - { path: 51/6fe4e51170/0/full.jsonl, as: 7b2777b1-8075-41f4-a62a-cbfc1b76c01b.jsonl }
          - { path: ad/ebb896690e/0/full.jsonl, as: 8ff21ea1-e320-4771-a636-a6590f0b5080.jsonl }
          - { path: 0f/5c67992f74/0/full.jsonl, as: 93d77a79-f7f6-4781-ae8e-492ee04c8177.jsonl }
          - { path: 71/872426c9cd/0/full.jsonl, as: b9954e8e-b63a-4a5c-8e73-777034b2a6a6.jsonl }
          - { path: 73/c782592a3e/0/full.jsonl, as: ec48fae0-26ba-4958-acf2-08a0644c73bf.jsonl }
          - { path: 27/633b8ca595/1/full.jsonl, as: rollout-2026-04-11T16-08-16-019d7d4c-fef7-7d21-908c-d8850b805a6d.jsonl }
          - { path: 27/633b8ca595/2/full.jsonl, as: rollout-2026-04-11T18-13-16-019d7dbf-7740-75c1-8da4-7be31d857597.jsonl }
          - { path: 16/bfc6ff6845/0/full.jsonl, as: rollout-2026-04-13T08-18-28-019d85eb-8e2e-7e83-8d90-640dce44d5f9.jsonl }
          - { path: 6d/070296380b/0/full.jsonl, as: rollout-2026-04-29T16-31-04-019dda14-1af7-75f2-afc4-91fa82ac2c27.jsonl }
          - { path: 65/651c113574/0/full.jsonl, as: rollout-2026-04-30T09-08-17-019ddda4-e5fe-7d62-bd1f-f28b89eb8f99.jsonl }
          - { path: d7/6bd640e293/0/full.jsonl, as: rollout-2026-05-04T08-21-13-019df213-84b8-7b00-b3ef-a326c2842044.jsonl }
          - { path: 5f/82375c7a8a/0/full.jsonl, as: rollout-2026-05-14T10-34-21-019e260b-71e8-73a1-9e68-5857379ffab6.jsonl }
          - { path: 97/36a82de6e6/0/full.jsonl, as: rollout-2026-05-14T19-24-58-019e27f2-b7de-71c3-a0f9-70d6539231ba.jsonl }
      - commit: 131d6418009c8ca6a6329d55f9d7549304cf87b0
        files:
          - { path: 0/full.jsonl, as: 5ed1d306-9e1c-4b64-9e67-10914f1bd82a.jsonl }
      - commit: 349b70c572d13cc7824311f76f0fc7ab98698e90
        files:
          - { path: 0/full.jsonl, as: 68029492-648e-49c8-b0e1-c90a712dadc5.jsonl }
  - path: flop-labs-technocore-chat
    repository: github.com/flop-labs/technocore-chat
    licence: Apache-2.0
    machine: flop-labs
    transcripts:
      - commit: e96f02e80dadb744b116d2f6e737109d3440ae07
        files:
          - { path: 0/full.jsonl, as: e0378f7c-f404-40a6-bae8-b0dbaa35aefd.jsonl }
  - path: foxytanuki-rcode
    repository: github.com/foxytanuki/rcode
    licence: MIT
    machine: foxytanuki
    transcripts:
      - commit: 7b2efb877a8ab8323e9e890a263d4770aabd8c44
        files:
          - { path: 2f/a040665680/0/full.jsonl, as: 318667c6-95d7-40bc-8593-acd628c8a8a2.jsonl }
          - { path: ad/a2e4ecf146/0/full.jsonl, as: 40745328-1ad3-4922-b240-7d7d6dcc76c4.jsonl }
          - { path: aa/8c83b9052b/0/full.jsonl, as: e8fe924a-ae6f-40db-8b50-55dd4c8dd393.jsonl }
  - path: handgemacht-ai-claude-code-log
    repository: github.com/handgemacht-ai/claude-code-log
    licence: MIT
    machine: handgemacht-ai
    transcripts:
      - commit: 13161950a8af501ccf53b726aa3e9bcffbba2535
        files:
          - test/test_data/real_projects/-experiments-ideas/03eb5929-52b3-4b13-ada3-b93ae35806b8.jsonl
          - test/test_data/real_projects/-src-experiments-claude_p/256ba646-2c15-437a-98e9-4171aafd030e.jsonl
          - test/test_data/real_projects/-src-experiments-claude_p/2b4ed4c0-b905-41de-9238-273db3ec737a.jsonl
          - test/test_data/real_projects/-src-deep-manifest/a7da6a22-facc-4fcd-8bab-f83c87862004.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-a36efb2a1231c41e2.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-a4ca7529859c158c2.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-a52886dc180afb356.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-a6aa8ad077d9ea083.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-ab1e6e141221a29ab.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1/subagents/agent-aef063ba534d73153.jsonl
          - test/test_data/real_projects/-experiments-worktrees/ef958aa1-0e93-49f0-bb71-150f63befcd1.jsonl
  - path: henryph24-neuralips26
    repository: github.com/henryph24/neuralips26
    licence: MIT
    machine: henryph24
    transcripts:
      - commit: c15ed41d3df0dcf0d0398ad8e3900c9e46286797
        files:
          - { path: d2/edcddc01a3/0/full.jsonl, as: 01bdfe47-aa15-42ed-bb6a-71aedb7e8063.jsonl }
          - { path: 55/ac802c17e3/0/full.jsonl, as: 2cac04a3-8b4a-4036-b8ce-acc7b0d00635.jsonl }
          - { path: 2b/3d87ca6707/1/full.jsonl, as: 3d6f9333-a504-4f9f-957b-8019fb958768.jsonl }
          - { path: 52/199b63c6c8/0/full.jsonl, as: 564a0f44-f2e1-46d4-853b-0de761a0ff33.jsonl }
          - { path: e0/c1b77dc083/0/full.jsonl, as: 5af10737-8ea6-4969-831a-d49562ad177f.jsonl }
          - { path: 05/ca3c04db03/0/full.jsonl, as: 5bf92790-b3d7-4f91-a7dc-956d671eea4a.jsonl }
          - { path: ce/80dd777fd5/0/full.jsonl, as: 7eb58575-faeb-4f09-b3bc-7cf3a9fe4c7b.jsonl }
          - { path: 38/ff1b570475/0/full.jsonl, as: 87dd337a-dd21-4ac0-9a5f-892b9d508f0b.jsonl }
          - { path: ab/ca7047ef22/0/full.jsonl, as: 93524006-88e3-4f85-9fa5-3161115f77ec.jsonl }
          - { path: b7/bc4eca03c3/1/full.jsonl, as: 950afe9d-51e4-4401-8ff6-3f00569d50c3.jsonl }
          - { path: 24/942883421b/1/full.jsonl, as: 95560bd3-b4b3-442f-b3c5-3fc1f0cf95b5.jsonl }
          - { path: 45/08117f92a3/0/full.jsonl, as: abed1dbf-08fc-4e60-90fc-2911a7727f74.jsonl }
          - { path: 63/9241b1f5f2/2/full.jsonl, as: b0d0dfd0-af27-43de-8d7f-49d317024443.jsonl }
          - { path: 26/4f2440bcd7/0/full.jsonl, as: b8e1614e-c1b0-43d5-936d-f9babab7d94f.jsonl }
          - { path: cc/c0992c727f/0/full.jsonl, as: d7012200-04db-4827-b1a5-1bee2b3b789e.jsonl }
          - { path: 63/d0a69a945f/0/full.jsonl, as: e1e286ff-5732-43e6-93ed-b4b16bef974e.jsonl }
          - { path: bb/e6c2044cba/0/full.jsonl, as: e88f5211-6b54-47c9-879d-f23683370472.jsonl }
          - { path: 91/1fc60b3e0c/0/full.jsonl, as: ebe251b9-a529-4593-a575-f2caf050e450.jsonl }
          - { path: 83/24602e0d54/0/full.jsonl, as: eebce0b6-1568-4ebd-a8ec-3737217b1b89.jsonl }
  - path: hutusi-amytis
    repository: github.com/hutusi/amytis
    licence: MIT
    machine: hutusi
    transcripts:
      - commit: 85774adae310a3802eea213f8a5cae4050a4c55a
        files:
          - { path: b8/eace79273f/0/full.jsonl, as: 06f1e1ba-6082-4b4f-bf1d-82a2c75149b9.jsonl }
          - { path: 62/c4bc8fa9f9/0/full.jsonl, as: 103a94c7-40d8-413a-aef8-c6b19a19ce01.jsonl }
          - { path: 9d/d379bf8f2a/0/full.jsonl, as: 163302c1-854d-4c1f-b63b-d551d8cecf46.jsonl }
          - { path: 75/a66ea245bb/0/full.jsonl, as: 24339b4a-cb92-4065-aa17-3444a97ad914.jsonl }
          - { path: b3/600a46431f/0/full.jsonl, as: 3b6cb501-a37a-462a-9683-9fa6ca43f894.jsonl }
          - { path: 56/d0757229ba/0/full.jsonl, as: 3cb609ed-c516-4919-88bf-5c730ac3d32c.jsonl }
          - { path: e6/28f7536623/0/full.jsonl, as: 48e9c026-da3f-4c54-b17a-d76948536bc1.jsonl }
          - { path: 38/fe16c7b0e5/0/full.jsonl, as: 51899cd7-71f9-4ad6-8f3a-e4f332ec59ee.jsonl }
          - { path: c7/bb31763897/0/full.jsonl, as: 61eac3c9-e799-4fcc-9d9a-5581acf964bf.jsonl }
          - { path: 28/cb2cfa9b7d/0/full.jsonl, as: 63dfa74a-67ff-4264-a147-b2db99bebd31.jsonl }
          - { path: b3/12044be20d/0/full.jsonl, as: a74cbf2d-24be-4caf-93f5-f6ae7886aa9a.jsonl }
          - { path: 5e/b801d19557/0/full.jsonl, as: bbf8618c-5f8c-415a-8371-e82b282ccd93.jsonl }
          - { path: 75/a66ea245bb/1/full.jsonl, as: c3ba90f3-2c1e-4799-8754-045c8c191639.jsonl }
          - { path: 40/64e5eb77ba/0/full.jsonl, as: c6f315bb-5b5f-4de3-a29e-ba73946900cd.jsonl }
          - { path: 01/3b57558fd6/0/full.jsonl, as: da66deea-dc8f-4f06-b032-3ec83e8575aa.jsonl }
          - { path: 9e/ddbcd2a4b0/0/full.jsonl, as: e3714eda-1ed1-4fab-b9ae-d59bb23a0966.jsonl }
          - { path: 0e/50d757375f/0/full.jsonl, as: e702e383-4c31-4024-8085-cd28baf79fd8.jsonl }
          - { path: 37/8002d03be5/0/full.jsonl, as: eaa62f5c-a7dc-4bf7-b291-7a72708edde4.jsonl }
          - { path: 6f/c179b3a23a/0/full.jsonl, as: ef75ceb3-937a-4af5-bea0-f32c854e2414.jsonl }
          - { path: e0/1f04419fa5/0/full.jsonl, as: f1044880-f862-49ed-af7e-1362c0f6d4eb.jsonl }
          - { path: 62/5dd8b7e4bb/1/full.jsonl, as: f3e49d1d-8e26-43e3-a315-38a5adcd0580.jsonl }
          - { path: 7b/9bd9bcfaeb/1/full.jsonl, as: f6077fc3-6b6e-4637-ab21-0f948f62df94.jsonl }
  - path: jbouder-acolyte
    repository: github.com/jbouder/acolyte
    licence: Apache-2.0
    machine: jbouder
    transcripts:
      - commit: a208c7366f4f1dae6fd3eebc3e849b575c99e187
        files:
          - { path: 03/9b9077dc8d/0/full.jsonl, as: 0b8a4140-199b-4978-92ec-9ae85ff55dfd.jsonl }
          - { path: 87/4d17f7e932/0/full.jsonl, as: 767785ac-7b52-4c65-aafd-4f10753517a9.jsonl }
  - path: jdsingh122918-forge
    repository: github.com/jdsingh122918/forge
    licence: MIT
    machine: jdsingh122918
    transcripts:
      - commit: 72e1404cba47d6ce4f633c56bc3adc91d55a637e
        files:
          - { path: 47/95c4b80e80/0/full.jsonl, as: 0210c882-cb04-4c2f-84f0-4b2a0946873f.jsonl }
          - { path: 47/95c4b80e80/1/full.jsonl, as: 0371bf9a-f4b2-407f-a165-e42f5dd671c4.jsonl }
          - { path: 47/95c4b80e80/2/full.jsonl, as: 067ea46a-a15b-4ec0-b553-1c368fe0cab7.jsonl }
          - { path: 78/476cb51324/0/full.jsonl, as: 071c7e91-c07f-45cb-951c-43b4bcedbe74.jsonl }
          - { path: 15/c1d80a39c3/0/full.jsonl, as: 0b332275-8bc9-4ae7-b66f-3f67397606fd.jsonl }
          - { path: 97/b3ea372053/0/full.jsonl, as: 101e9dde-2e17-49a6-81ea-1128a2fe2569.jsonl }
          - { path: ff/fe9abf5966/0/full.jsonl, as: 11ec54f4-bdbb-4883-b0d5-0ef2104f6b6f.jsonl }
          - { path: 47/95c4b80e80/3/full.jsonl, as: 1ac5456d-ad69-4795-883b-b6c271a07c07.jsonl }
          - { path: 1d/7bc35e422f/0/full.jsonl, as: 1b0bfbee-228f-49ed-be22-b03e1b0be539.jsonl }
          - { path: 47/95c4b80e80/5/full.jsonl, as: 26ebceff-2e10-412b-9706-67f54c20e106.jsonl }
          - { path: dd/ad9c547748/6/full.jsonl, as: 26fec2d1-2438-455c-a8b7-47969e2e5c1b.jsonl }
          - { path: b1/c4490fb046/0/full.jsonl, as: 29705622-8e64-4deb-baeb-87a63468d4fc.jsonl }
          - { path: d5/63d6982e6a/0/full.jsonl, as: 2a607930-5d75-428b-9c62-378d414268dc.jsonl }
          - { path: 47/95c4b80e80/6/full.jsonl, as: 2c48cdbc-7a44-443c-af64-83f9ef299976.jsonl }
          - { path: 9f/8c4b06fbf8/0/full.jsonl, as: 2cf0f732-a119-40a0-ac2e-19b0b70af533.jsonl }
          - { path: f0/27f4cdeaeb/1/full.jsonl, as: 394752c5-f8e8-44e4-a60e-9ff310a3b875.jsonl }
          - { path: a7/ced7af9604/1/full.jsonl, as: 3a159e85-2882-4df6-b806-c5277ac4849c.jsonl }
          - { path: 47/95c4b80e80/7/full.jsonl, as: 3e66516a-d804-4342-8f92-1ec5408bf23b.jsonl }
          - { path: 89/c8104c9c6a/1/full.jsonl, as: 411ebf30-bab7-466b-afde-56bc6c3abacc.jsonl }
          - { path: b1/8fabae327f/0/full.jsonl, as: 461d4111-482d-45db-80a0-d616b7cdac23.jsonl }
          - { path: 42/ca0fd267ec/0/full.jsonl, as: 49a7d076-b11a-4334-9a7a-86f5390b23cb.jsonl }
          - { path: 81/931852556a/0/full.jsonl, as: 4ad163c5-e580-495f-aa94-668b1802c720.jsonl }
          - { path: 52/0f28af79b0/0/full.jsonl, as: 4e13127e-17ab-4f42-b9b3-a36fe39ae433.jsonl }
          - { path: 7a/aa9244c6f6/1/full.jsonl, as: 4e19c7bc-ef00-48c3-9ecf-6ce26c898478.jsonl }
          - { path: 47/95c4b80e80/8/full.jsonl, as: 51ea3502-02a8-4d07-b908-ca9f4f5315a6.jsonl }
          - { path: 47/95c4b80e80/9/full.jsonl, as: 5d773e01-9b53-43e2-9ebc-42d1626fc412.jsonl }
          - { path: 47/95c4b80e80/10/full.jsonl, as: 5eab6833-9b5f-4d8d-99e4-484496b3655c.jsonl }
          - { path: 92/651821a058/0/full.jsonl, as: 6b8b2ab2-309a-456b-9548-37e3dbb9d0e4.jsonl }
          - { path: 47/95c4b80e80/11/full.jsonl, as: 6e4fec63-b5b1-40c4-974f-c0104bc1b6a1.jsonl }
          - { path: 47/95c4b80e80/12/full.jsonl, as: 72dfb15b-261b-4e9b-9ae6-0113a92569bc.jsonl }
          - { path: dd/ad9c547748/9/full.jsonl, as: 734444fa-7465-41d0-bf90-5f0cd22898b1.jsonl }
          - { path: 47/95c4b80e80/13/full.jsonl, as: 747e2120-2b75-48b3-b04c-4522e28a71d9.jsonl }
          - { path: b7/c98c8c4f46/1/full.jsonl, as: 85d03d31-9158-4db0-a1a4-59ac574a2fe8.jsonl }
          - { path: 47/95c4b80e80/14/full.jsonl, as: 866cb5a5-81b1-49e1-a999-07dc9599d060.jsonl }
          - { path: 56/fb76d6e98a/0/full.jsonl, as: 873477d4-bb0f-4275-a5a3-c507431f8a30.jsonl }
          - { path: 47/95c4b80e80/15/full.jsonl, as: 8906f820-e72d-46d7-b27b-6ba469ee5e2d.jsonl }
          - { path: 47/95c4b80e80/16/full.jsonl, as: 8c43d931-02aa-445e-8934-683d2230614b.jsonl }
          - { path: c7/bd43833926/0/full.jsonl, as: 8e0e5d09-b87b-4cc4-8e3c-fea12f21f74b.jsonl }
          - { path: 9d/5c93a50717/0/full.jsonl, as: 9ace9886-f4dc-437f-83a1-f704b9dc7c1e.jsonl }
          - { path: 3c/32ca9d34b9/2/full.jsonl, as: 9c79c99e-b470-42b7-bd40-f7c4d9e6547b.jsonl }
          - { path: f0/27f4cdeaeb/2/full.jsonl, as: 9f3c361c-5e7f-47c0-9cd9-c948243582e5.jsonl }
          - { path: b5/5b249acde8/1/full.jsonl, as: a6d4f38c-221d-4ab6-87f3-e382f2160a88.jsonl }
          - { path: e7/d51cdde391/3/full.jsonl, as: a6f66ada-dd6c-4b64-8249-4f8e7b699725.jsonl }
          - { path: 92/5fb1e4c19a/2/full.jsonl, as: ace79c95-046f-40a5-8e81-86b7ac03e883.jsonl }
          - { path: 47/95c4b80e80/20/full.jsonl, as: bffd78c7-dcd4-4932-b297-66b8c205d8f1.jsonl }
          - { path: 47/95c4b80e80/22/full.jsonl, as: c6ba3f41-3367-4f2a-8385-fa6273613836.jsonl }
          - { path: 47/95c4b80e80/23/full.jsonl, as: c9de2d74-440d-4cc7-a4eb-9abcfa1a6bac.jsonl }
          - { path: a7/ced7af9604/2/full.jsonl, as: d27aacda-7564-4151-bb67-5edbb11f4b95.jsonl }
          - { path: 47/95c4b80e80/24/full.jsonl, as: d4a999f4-9324-48ad-a61e-c09d2c56cf63.jsonl }
          - { path: b4/5f7fa2eb44/1/full.jsonl, as: def6a66a-af8f-4f33-8f83-80cddd0da7f5.jsonl }
          - { path: 47/95c4b80e80/25/full.jsonl, as: e6f2264c-eb6a-4fc6-91b2-df12dda2e012.jsonl }
          - { path: 9f/8c4b06fbf8/1/full.jsonl, as: e7799edb-9dc0-4f56-a518-7cbe653229f8.jsonl }
          - { path: 3c/32ca9d34b9/5/full.jsonl, as: ec54352f-d989-4a79-8e81-65625197758c.jsonl }
          - { path: 47/95c4b80e80/26/full.jsonl, as: ef253a10-99e3-40f5-8189-82b5034ea2c4.jsonl }
          - { path: 47/95c4b80e80/27/full.jsonl, as: f2a0a99e-f659-4c5e-8e9d-422070ab04be.jsonl }
          - { path: 47/95c4b80e80/28/full.jsonl, as: ffe0c982-8440-4969-9015-40acf69981f2.jsonl }
  - path: jdx-hk
    repository: github.com/jdx/hk
    licence: MIT
    machine: jdx
    transcripts:
      - commit: 6eb3f8b24548e894551674489163d2edfe996cb4
        files:
          - { path: df/56f4cfedbc/0/full.jsonl, as: rollout-2026-07-01T21-37-09-019f1f9d-3f06-7550-bd6f-5592a5313d51.jsonl }
          - { path: 7e/c11713634f/0/full.jsonl, as: rollout-2026-07-01T22-19-23-019f1fc3-e84b-7fd0-8e90-628b37c70b57.jsonl }
          - { path: 5b/1a240e38c1/0/full.jsonl, as: rollout-2026-07-13T19-39-19-019f5cfd-b70b-73a1-ad47-32159be95bba.jsonl }
          - { path: 2a/d768bbbb7b/0/full.jsonl, as: rollout-2026-07-13T21-08-30-019f5d4f-5d25-7c42-87d1-79de9e276e30.jsonl }
          - { path: e5/cb0813e003/0/full.jsonl, as: rollout-2026-07-16T03-50-58-019f690c-8f7b-7631-86d1-935c66dbf4f4.jsonl }
          - { path: a3/e13cc6b6d2/0/full.jsonl, as: rollout-2026-07-16T18-14-13-019f6c22-e40a-73b3-99fb-15c4deb3ba1e.jsonl }
  - path: jdx-mise
    repository: github.com/jdx/mise
    licence: MIT
    machine: jdx
    transcripts:
      - commit: 08f23942f7740d472f6c42f23e5f5d8aaa29e3c4
        files:
          - { path: 22/13a6b781b8/0/full.jsonl, as: rollout-2026-07-01T22-46-54-019f1fdd-25d6-7772-a211-4d2490625736.jsonl }
          - { path: ad/8a00fb57ea/0/full.jsonl, as: rollout-2026-07-01T23-33-42-019f2007-fbdf-72d2-a3fa-63558f33bcdd.jsonl }
          - { path: 08/f468d8cae5/0/full.jsonl, as: rollout-2026-07-02T00-53-52-019f2051-63a8-7ca1-bf70-43b7b1b6602c.jsonl }
          - { path: 71/b56c467073/0/full.jsonl, as: rollout-2026-07-02T17-07-38-019f23cc-e43b-72b0-98ab-630b08ce1f7f.jsonl }
          - { path: 51/3d37ab50aa/0/full.jsonl, as: rollout-2026-07-07T13-04-08-019f3cad-c3be-7f43-9b88-abd5a7a46dd6.jsonl }
          - { path: 83/1eef4fb1b5/0/full.jsonl, as: rollout-2026-07-08T14-40-40-019f422c-805d-7112-8e6a-b77950efdba9.jsonl }
          - { path: 49/42d2638f78/0/full.jsonl, as: rollout-2026-07-08T22-20-31-019f43d1-80f7-7332-9376-94fbdafea1f7.jsonl }
          - { path: 68/2cf37a7e06/0/full.jsonl, as: rollout-2026-07-08T22-46-16-019f43e9-1424-70c1-b2f4-c7bfe80637dd.jsonl }
          - { path: 22/f9d46eb366/0/full.jsonl, as: rollout-2026-07-09T15-28-57-019f477f-0eb0-7842-8992-16bd180904f1.jsonl }
          - { path: ce/f8e0d67edb/0/full.jsonl, as: rollout-2026-07-13T18-46-22-019f5ccd-3d12-7ee2-b82d-f7e03a3a735b.jsonl }
          - { path: 93/0b7af28b4b/0/full.jsonl, as: rollout-2026-07-14T14-44-26-019f6116-1c1e-7a01-a2e0-5b9c7c09675d.jsonl }
          - { path: 48/0eba957ca7/0/full.jsonl, as: rollout-2026-07-16T02-43-48-019f68cf-115d-7f42-972d-e020ec912746.jsonl }
          - { path: 0f/84e26412fc/0/full.jsonl, as: rollout-2026-07-16T14-08-55-019f6b42-4ed2-7140-95a2-5d863ba7e17d.jsonl }
          - { path: 19/12e1b27dd3/0/full.jsonl, as: rollout-2026-07-16T14-59-46-019f6b70-dbb9-7ac2-834a-67033a14e1e1.jsonl }
          - { path: 15/c3a7189901/0/full.jsonl, as: rollout-2026-07-16T15-00-09-019f6b71-345d-78e1-ad45-7c60b71e246a.jsonl }
          - { path: 36/9a52f0edfd/0/full.jsonl, as: rollout-2026-07-16T16-39-14-019f6bcb-eb00-7ea1-99ef-7fe2d29e2bba.jsonl }
          - { path: c8/a0f662cd26/1/full.jsonl, as: rollout-2026-07-16T20-11-43-019f6c8e-2f06-7a03-ada4-8ba7adbb9cf8.jsonl }
  - path: liatrio-labs-ai-prompts
    repository: github.com/liatrio-labs/ai-prompts
    licence: Apache-2.0
    machine: liatrio-labs
    transcripts:
      - commit: ce028510b9e63e65bca6561cc75d8a0e6b0d2297
        files:
          - { path: 75/e3b56c73bf/0/full.jsonl, as: 2671743b-db59-4d06-bff3-ca30c650c5d8.jsonl }
          - { path: 75/e3b56c73bf/1/full.jsonl, as: 58ea0342-abe8-46f6-bd1c-151ca31673a0.jsonl }
          - { path: e8/e79f8d0a1a/0/full.jsonl, as: 76423d47-e161-4fd1-9de9-e0dfd396a13f.jsonl }
  - path: melagiri-code-insights
    repository: github.com/melagiri/code-insights
    licence: MIT
    machine: melagiri
    transcripts:
      - commit: 8b4d841370d1ddfb63f4f7dda1e29253956e784c
        files:
          - { path: 27/8e6d172470/0/full.jsonl, as: 23fea10c-b466-470b-8e03-e3c550086002.jsonl }
          - { path: f4/20e9e02015/0/full.jsonl, as: 383d4f6b-d8ea-44e9-a12b-5e53a9b7c4fe.jsonl }
          - { path: 9d/e83edb3dc6/0/full.jsonl, as: 3cbc097a-5068-4ad2-b5fe-a51587bac925.jsonl }
          - { path: 82/b981cea660/0/full.jsonl, as: 40cb292b-9ea2-4da3-94d1-1c764cbe1053.jsonl }
          - { path: d0/e6032360e9/0/full.jsonl, as: 4576eb7c-1172-45d9-a16e-403ca10c2691.jsonl }
          - { path: 00/bc7ffff8f1/0/full.jsonl, as: 61f4e5c9-3b0b-416f-a1bb-a47fe206ad2e.jsonl }
          - { path: 98/c30b5090c7/0/full.jsonl, as: 678aa7a4-b75e-43d6-8fd4-068d256e9c47.jsonl }
          - { path: d6/51ce98339b/0/full.jsonl, as: 695ea4b4-f904-4d7f-bfac-1fab3774471a.jsonl }
          - { path: 5d/d9b8035071/0/full.jsonl, as: 85f65475-8007-4650-ac12-ffa58b143ae6.jsonl }
          - { path: ab/c894959e52/2/full.jsonl, as: 873e822f-4271-44c3-a58d-b095ed7590ee.jsonl }
          - { path: 6e/7ca5ebf80f/0/full.jsonl, as: 9b89ed08-ae4e-4b35-b81b-545165e29e26.jsonl }
          - { path: 77/27da162b48/0/full.jsonl, as: a9dc67bb-ec92-481d-a746-b90b13bf46fb.jsonl }
          - { path: ca/879a588841/0/full.jsonl, as: ba74384a-b8ae-4e8a-9ba9-64e45e17f972.jsonl }
          - { path: 91/534d73a648/0/full.jsonl, as: cc9e8aa5-769d-41ea-98ce-ff5a905f2f04.jsonl }
          - { path: b0/11cd826280/2/full.jsonl, as: cdce7e9e-7052-48dd-9017-ffce2307866c.jsonl }
          - { path: 6a/92f116fef1/2/full.jsonl, as: dbde7338-677a-41a4-a987-017a175293c3.jsonl }
          - { path: 4c/69ac669934/4/full.jsonl, as: f5bac496-5c8b-4a3b-9983-1bfa7f6ef8b9.jsonl }
  - path: nakamura-shuta-tij
    repository: github.com/nakamura-shuta/tij
    licence: MIT
    machine: nakamura-shuta
    transcripts:
      - commit: b073c1b2556a9d57b7bd2ff6a24e41463bffc053
        files:
          - { path: 3c/79e00521d9/0/full.jsonl, as: 19512375-5c9f-4947-a8a2-72c341bdfe21.jsonl }
          - { path: 68/b88a394690/1/full.jsonl, as: 7bdbcc35-891f-40ee-bd64-b461804c0fe4.jsonl }
  - path: polecatspeaks-StarCar
    repository: github.com/polecatspeaks/StarCar
    licence: MIT
    machine: polecatspeaks
    transcripts:
      - commit: c1dbef906e331aa1742a1e653923fb767ab125e8
        files:
          - { path: 35/a3b1f36865/0/full.jsonl, as: 548526c8-f375-4cea-b3b9-3ea7f3a1f0b9.jsonl }
          - { path: 25/071b0849bd/0/full.jsonl, as: 64c15364-0933-4d6d-9b2e-d1ddbc918f9f.jsonl }
          - { path: 2d/b32c0780b4/1/full.jsonl, as: 67913b32-31ef-4c07-b6eb-71c56e7cedcc.jsonl }
          - { path: ff/3a1a7f8196/0/full.jsonl, as: e92f5a0b-1b9e-4913-98b3-c319b4d5e90b.jsonl }
  - path: raman325-lock_code_manager
    repository: github.com/raman325/lock_code_manager
    licence: MIT
    machine: raman325
    transcripts:
      - commit: 32fa88781e4bf8b419e5fc532124e68c94b5b540
        files:
          - { path: b2/a7d43c665c/0/full.jsonl, as: 141b983e-c4ce-4485-8c70-44b1b1c57337.jsonl }
          - { path: 15/ffa9dd144d/0/full.jsonl, as: 3cc5038a-01e9-49c6-896a-7f708bcf00d4.jsonl }
          - { path: 23/adf956e0cc/0/full.jsonl, as: 3e1bd643-3d24-4f47-ac79-cbe48f190994.jsonl }
          - { path: 7b/1435a93f66/0/full.jsonl, as: 5ab90ce6-ef49-4c24-98f8-4d72d0e776cb.jsonl }
          - { path: d2/fa1b0cbbb5/0/full.jsonl, as: 767d0b4b-61ce-40e4-a26a-8aa50590fb1c.jsonl }
          - { path: e4/2d948aa707/0/full.jsonl, as: 8037d8a8-10be-4bc5-ae5f-1328262250f0.jsonl }
          - { path: b4/1cc8584534/0/full.jsonl, as: 9a3c6660-b741-4362-9a24-fe5465e36d80.jsonl }
          - { path: 53/93d75e2951/0/full.jsonl, as: 9d662aaa-f935-4906-a164-65e1a04fe236.jsonl }
          - { path: 37/e07409d865/0/full.jsonl, as: 9ef648db-2e06-485c-ad43-4ee845dc76ca.jsonl }
          - { path: 7b/1435a93f66/1/full.jsonl, as: a06729a5-cb8c-4819-a9fa-e2083eb7380e.jsonl }
          - { path: 9d/178f84aeb0/0/full.jsonl, as: b44d615f-c56d-49aa-8419-5f0abf323238.jsonl }
          - { path: e7/071214547e/0/full.jsonl, as: dbfc231f-fc6a-4d2a-afa6-d892809f5b0a.jsonl }
          - { path: 25/39818a8670/0/full.jsonl, as: f007f8e0-8e15-49f8-9b78-ca4730e9a56f.jsonl }
  - path: reality2-roycdavies-cosmic-bing-wallpaper
    repository: github.com/reality2-roycdavies/cosmic-bing-wallpaper
    licence: MIT
    machine: reality2-roycdavies
    transcripts:
      - commit: eb3f5f7afe7eb482f1e989701a47d2fae9746745
        files:
          - { path: docs/transcripts/conversation-part2-refinement.jsonl, as: 8aef9b8f-ae65-42f1-b662-1b8e68b8fd1e.jsonl }
  - path: roo-oliv-monodreams
    repository: github.com/roo-oliv/monodreams
    licence: MIT
    machine: roo-oliv
    transcripts:
      - commit: 0123a82e893572d408d47142be82b5ead548b6d2
        files:
          - { path: e7/e433f08bed/0/full.jsonl, as: 00eb6db5-a46c-4128-9168-e26b83bcc993.jsonl }
          - { path: f1/81670b112d/0/full.jsonl, as: 03eb9553-f5ae-4605-b8ac-39195aabe5db.jsonl }
          - { path: fd/8c08b56cbc/0/full.jsonl, as: 07e02411-32fc-4fda-a0e5-b033fbfe7ea1.jsonl }
          - { path: 0c/501b84352d/0/full.jsonl, as: 0f7de2e3-9ed6-4f27-a233-22c748c4d05d.jsonl }
          - { path: 0f/11ac59b72c/0/full.jsonl, as: 10c2f028-2696-45b2-80a7-bdeb0ed296c7.jsonl }
          - { path: fa/730ebe6e95/0/full.jsonl, as: 10c8d34c-d2fe-4eed-a6dc-9bbee91d722e.jsonl }
          - { path: d1/90fdb0292e/0/full.jsonl, as: 110012e2-2c49-4d16-9e83-bf31b64a12ef.jsonl }
          - { path: 91/788f3171c7/0/full.jsonl, as: 11d817d1-bac7-4743-a1dc-58d1170edf72.jsonl }
          - { path: 94/6c8243ec75/1/full.jsonl, as: 154749ab-2e63-43df-ab91-861a3389af59.jsonl }
          - { path: f2/eaed35931b/1/full.jsonl, as: 23728d5e-3385-41f1-8ada-0b8db94d0377.jsonl }
          - { path: f1/81670b112d/1/full.jsonl, as: 27f77ea1-21fa-4229-8ccf-3e8548c9e529.jsonl }
          - { path: 92/6467185661/0/full.jsonl, as: 34de1532-b452-446a-9e77-8c2c00fa9270.jsonl }
          - { path: fd/8c08b56cbc/1/full.jsonl, as: 41bef12f-ef57-4106-8113-ca57d3209ed8.jsonl }
          - { path: cc/4c218a0ca4/0/full.jsonl, as: 454c706a-d82d-4642-9787-321af76af7a3.jsonl }
          - { path: 76/7e07dfb962/0/full.jsonl, as: 469e58d2-a1b1-4eb8-b65f-b02fefb8bb77.jsonl }
          - { path: 86/b9ee92f730/1/full.jsonl, as: 4cf4749f-d3a0-488b-994f-a1fc6e872023.jsonl }
          - { path: fd/8c08b56cbc/2/full.jsonl, as: 536f901b-3ad3-46af-b775-5c4d11e649a4.jsonl }
          - { path: 94/6c8243ec75/0/full.jsonl, as: 585527ea-572e-4b9f-b89a-468a50dbca8d.jsonl }
          - { path: 9e/4423487ae2/1/full.jsonl, as: 5a8e7cb2-2b8e-439c-8922-5bdc949ceb3d.jsonl }
          - { path: da/1d0e902b3d/0/full.jsonl, as: 62a07eb0-d930-4cf7-8c60-4693b0a54fd0.jsonl }
          - { path: 80/bb02923174/0/full.jsonl, as: 680a01ce-f972-4576-aa74-f918dca79e91.jsonl }
          - { path: 9f/ac810877b7/1/full.jsonl, as: 70c38db1-f0a1-4f65-ae22-db030224a3e8.jsonl }
          - { path: 9c/4a5340a713/0/full.jsonl, as: 72271dd1-9d27-4528-8ca8-9814ff375c28.jsonl }
          - { path: da/1d0e902b3d/1/full.jsonl, as: 7387508f-e90f-4746-9800-358b852ea9b4.jsonl }
          - { path: f1/81670b112d/3/full.jsonl, as: 7a11ae81-3bc9-415d-b419-756ae00eab69.jsonl }
          - { path: d1/2092a7693f/3/full.jsonl, as: 808a3818-1169-43b7-82c4-33874aa51f7b.jsonl }
          - { path: f9/c3348cb003/1/full.jsonl, as: 82b66254-344d-4618-9cf2-e0515819af3a.jsonl }
          - { path: 29/24cd9a7807/0/full.jsonl, as: 92515c29-75b1-45d1-88b9-22f0fd249775.jsonl }
          - { path: 81/4df868a0ed/0/full.jsonl, as: 937477b5-a826-4505-a338-094b0ab6e5c5.jsonl }
          - { path: dd/8361d94a6a/0/full.jsonl, as: 987318a6-8e58-4dde-9b97-79abb38efb30.jsonl }
          - { path: d1/2092a7693f/4/full.jsonl, as: 9abad8e5-1837-4c97-8a07-e1e4da875b13.jsonl }
          - { path: 47/dca5643724/0/full.jsonl, as: ae727181-84f7-413a-85e0-c7d46f5189d0.jsonl }
          - { path: 04/ff754af2a1/0/full.jsonl, as: b33d01fa-e093-4ea1-a58a-5de3682322e8.jsonl }
          - { path: c9/af1752276b/1/full.jsonl, as: b5928c70-d66b-43ff-9d67-64913f2869ce.jsonl }
          - { path: f2/eaed35931b/3/full.jsonl, as: bc6a097f-0cc7-4b96-a088-01442911e266.jsonl }
          - { path: 81/477b22d269/0/full.jsonl, as: bfcfdd11-081a-43b4-a97f-767291b8d38f.jsonl }
          - { path: 81/f4be82ff98/0/full.jsonl, as: c0d1b446-7353-4da6-8929-c68d99db4e0a.jsonl }
          - { path: f2/eaed35931b/4/full.jsonl, as: c24f428d-2264-497c-8034-91e4721b07da.jsonl }
          - { path: fa/730ebe6e95/3/full.jsonl, as: cca3976b-ebd7-4e8a-88dc-eda5d6a4df3e.jsonl }
          - { path: 38/38ffda18d3/0/full.jsonl, as: ccfc5d05-716c-48af-8cc1-87c86b83327e.jsonl }
          - { path: 68/8a4d6d6f78/0/full.jsonl, as: d4e10d2b-c9cf-4f99-b45a-2c2f530b302f.jsonl }
          - { path: 20/0d1375b0af/0/full.jsonl, as: d9b49d30-4a8f-4509-9ca6-ad583bdb86ea.jsonl }
          - { path: 9f/ac810877b7/0/full.jsonl, as: e3b135af-3efc-4951-bf2e-e293a391f51e.jsonl }
          - { path: fa/730ebe6e95/4/full.jsonl, as: e6fcffa5-eb50-44f0-a1a5-a22916f24d12.jsonl }
          - { path: f9/c3348cb003/0/full.jsonl, as: e8797858-6136-4659-b91f-00c4eefdfd23.jsonl }
          - { path: f1/81670b112d/2/full.jsonl, as: ea3890fe-45dd-42fd-95cd-6e6f4b118ec3.jsonl }
          - { path: 51/25532c5403/0/full.jsonl, as: ee9d02a7-db9c-4c35-b44b-5310fe8745ed.jsonl }
          - { path: fa/730ebe6e95/5/full.jsonl, as: f14547f3-ec2c-47d2-a32a-9b3a06c26df5.jsonl }
          - { path: e6/a7f1934971/0/full.jsonl, as: f3963dcb-9bf3-4e21-985e-d7c8548db99f.jsonl }
          - { path: 86/b9ee92f730/0/full.jsonl, as: fcd811f5-3731-4b04-a276-5a7b03b4b777.jsonl }
          - { path: d1/2092a7693f/7/full.jsonl, as: fd84f942-ddb5-48b0-8109-f6e817c6ab06.jsonl }
  - path: savekirk-session-bridge
    repository: github.com/savekirk/session-bridge
    licence: MIT
    machine: savekirk
    transcripts:
      - commit: ea93acc9980a726327988d82d8b35a2853169544
        files:
          - { path: 9a/64bd4e0024/0/full.jsonl, as: 019d6306-cf06-7193-b86e-12f73f94af8b.jsonl }
          - { path: af/8e1ffd64b6/0/full.jsonl, as: 019d6811-6551-7aa0-bafd-b5cf9ae697d3.jsonl }
          - { path: af/8e1ffd64b6/2/full.jsonl, as: 019d683e-1ac9-7fb1-99eb-e46acbee7ff0.jsonl }
          - { path: af/8e1ffd64b6/4/full.jsonl, as: 019d686d-3945-79a2-9493-2974c062a138.jsonl }
          - { path: af/8e1ffd64b6/6/full.jsonl, as: 019d69f9-9203-7891-8104-44787e8db422.jsonl }
          - { path: af/8e1ffd64b6/8/full.jsonl, as: 019d6a5d-e94e-7f43-b61d-dd2758645bc8.jsonl }
          - { path: 06/e6d229b394/0/full.jsonl, as: 019d6bdc-2d03-7101-9dfa-7b3497471549.jsonl }
          - { path: 8e/d4bb32fb83/0/full.jsonl, as: 019d6c33-f548-7332-b9a3-159549daf46c.jsonl }
          - { path: 53/2eb0ccae01/0/full.jsonl, as: 019d6ca5-87df-7a13-9eb0-86e0ea37ebf6.jsonl }
          - { path: 64/b5e5660349/0/full.jsonl, as: 019d6cca-56cc-7850-9ca0-e841d6382a98.jsonl }
          - { path: 64/b5e5660349/1/full.jsonl, as: 019d6e7b-5640-7ca2-8d15-18981d778804.jsonl }
          - { path: 64/b5e5660349/2/full.jsonl, as: 019d6f23-82bc-7f93-9613-15d6790268e1.jsonl }
          - { path: 64/b5e5660349/3/full.jsonl, as: 019d6f39-f8e6-7223-836d-0ea91a051a93.jsonl }
          - { path: 64/b5e5660349/4/full.jsonl, as: 019d7372-a0bb-72c0-847d-5e4439ef5efd.jsonl }
          - { path: f6/4d6f38e0ad/1/full.jsonl, as: 019d776c-0263-7043-b71f-ad630a286d04.jsonl }
          - { path: 27/787ded68f8/0/full.jsonl, as: 019d7e8e-fef6-7481-9a1b-d8d36a852ac4.jsonl }
          - { path: 22/0ab22aaa68/0/full.jsonl, as: 019d7ecc-68b7-7783-b52d-6bb5efe46f26.jsonl }
  - path: shunkakinoki-dotfiles
    repository: github.com/shunkakinoki/dotfiles
    licence: MIT
    machine: shunkakinoki
    transcripts:
      - commit: 02a10010f2cf730b5c29e56abd96573a155a8112
        files:
          - { path: 2f/650089aa95/0/full.jsonl, as: 6558d13f-7f71-4408-a984-bb57913b37fb.jsonl }
          - { path: a3/af5408972b/0/full.jsonl, as: 8e0afadf-2a97-4843-84b1-1a93234d5975.jsonl }
          - { path: a0/f77ff295ee/0/full.jsonl, as: f74f367b-57e7-40e1-a7ba-b5155463d1b1.jsonl }
          - { path: 0f/0902766951/0/full.jsonl, as: fe0cad35-f552-4e6e-82a4-cdf665911a10.jsonl }
  - path: slipstream-code-new-tidyup-tango
    repository: github.com/slipstream-code-new/tidyup-tango
    licence: MIT
    machine: slipstream-code-new
    transcripts:
      - commit: 539d6f339c1686ff63cbbeaf1cf0d11e437c1344
        files:
          - .claude-sessions/0028a628-3f75-484d-bcef-03af33c941ee.jsonl
          - .claude-sessions/0560b569-3212-4b1f-8ca0-cd4d1b2e2314.jsonl
          - .claude-sessions/056d9878-02ff-4088-b747-5c5a73d50d89.jsonl
          - .claude-sessions/0cf03c6b-47ba-4da0-a60a-2cc7b153a574.jsonl
          - .claude-sessions/1819d250-55fc-4e47-aeca-1b6932cdeacd.jsonl
          - .claude-sessions/1c0667af-b4e7-49a4-bf17-8afeb708b3eb.jsonl
          - .claude-sessions/20481ead-23a9-4902-a077-565110b5e12a.jsonl
          - .claude-sessions/21862b7e-822a-4008-8344-5263ee798cd2.jsonl
          - .claude-sessions/25a1365f-39c7-4e73-a0ea-68574b226e88.jsonl
          - .claude-sessions/2f48438b-0766-4fb0-9c83-bf24d48e13cf.jsonl
          - .claude-sessions/31982565-d353-4cf3-8836-ff48f942cc53.jsonl
          - .claude-sessions/48a81249-6f41-4cfd-8b13-dcf84cd3ea4e.jsonl
          - .claude-sessions/4c972613-99c9-4b85-875a-303f16e8f47b.jsonl
          - .claude-sessions/595acff1-2411-47f3-acee-dc9ec5d08c34.jsonl
          - .claude-sessions/754e1da1-0107-4ce6-946a-dcaba1ab3c6a.jsonl
          - .claude-sessions/8226e523-8b1d-410b-b619-b6d5eb3eda6e.jsonl
          - .claude-sessions/878d3af5-1d85-4ee2-8c46-4a0845eef0f6.jsonl
          - .claude-sessions/8bc266ed-598c-44a8-8076-2060b1a19c6f.jsonl
          - .claude-sessions/8f0a71fc-1698-440f-85d6-e0514ef6a2c2.jsonl
          - .claude-sessions/911cc8b5-d3b8-4a32-a073-e40fab4ab753.jsonl
          - .claude-sessions/99a690bb-944c-494a-94e1-09be6e4e0594.jsonl
          - .claude-sessions/9d84aeaa-69bc-4c6c-adc8-818e6cb5a340.jsonl
          - .claude-sessions/ac5453c2-e422-488a-b5a1-c504f467e9f8.jsonl
          - .claude-sessions/ae600ce2-1cd5-42b9-94b9-39d92439b769.jsonl
          - .claude-sessions/b5bbea11-43c5-46a4-8ba4-bdcc9592fe48.jsonl
          - .claude-sessions/bfb2d884-ae08-4620-b3c2-92291193e954.jsonl
          - .claude-sessions/c7f4a6d1-5400-49e3-b32b-2254924bfd76.jsonl
          - .claude-sessions/d2802924-a822-4b6e-a2ba-c5e3befad508.jsonl
          - .claude-sessions/d2d85aab-f336-409e-933f-6ed6615dd016.jsonl
          - .claude-sessions/d9e20154-0fc7-461b-b239-670885459a25.jsonl
          - .claude-sessions/db81fe5c-e260-4c74-a6e6-dd2eab1d9deb.jsonl
          - .claude-sessions/ddb3a269-bd70-4781-ba75-b8b9f0b7e986.jsonl
          - .claude-sessions/e6367e03-6466-4eb5-a213-abc10358f5d5.jsonl
          - .claude-sessions/ea1950c3-8e63-4bce-ac4e-515bc85687f8.jsonl
          - .claude-sessions/f15727f9-d319-4cce-9a11-10f83ac8b5a0.jsonl
          - .claude-sessions/f536c84b-f1d2-432c-9609-4bf8d0a2a4c8.jsonl
          - .claude-sessions/fb091302-b578-407b-8456-6f1ebc804520.jsonl
          - .claude-sessions/ff6af18c-5833-461a-af37-26c21fd9f4ea.jsonl
  - path: ujuc-agent-stuff
    repository: github.com/ujuc/agent-stuff
    licence: MIT
    machine: ujuc
    transcripts:
      - commit: 5296353a932ec672a06bf9a360102e54690353d1
        files:
          - { path: 6c/e9666fd0c7/0/full.jsonl, as: 16e76550-0d80-441e-b289-9cd441fae07a.jsonl }
          - { path: 22/81c24bf2ba/2/full.jsonl, as: 2b3756eb-8c69-4980-ac0a-8d2c534931d8.jsonl }
          - { path: 6c/e9666fd0c7/1/full.jsonl, as: 40386fb5-4037-4dad-a914-6fc98b109953.jsonl }
          - { path: 35/5fa75ae8fb/0/full.jsonl, as: 42e975bd-2992-4b11-a525-4591afe3a1d5.jsonl }
          - { path: 35/5fa75ae8fb/1/full.jsonl, as: 4b1079c4-dd15-4f74-a6bb-6bfca810f7d0.jsonl }
          - { path: 35/5fa75ae8fb/2/full.jsonl, as: 5f4c5a52-28ad-4269-b214-7cce051de917.jsonl }
          - { path: 22/81c24bf2ba/0/full.jsonl, as: 989294d2-2cba-4a6d-abc0-3fe75cecdc99.jsonl }
          - { path: 22/81c24bf2ba/3/full.jsonl, as: b37d8cd5-41f3-43c7-ada0-17050cb42d7f.jsonl }
          - { path: 22/81c24bf2ba/1/full.jsonl, as: c1da937f-054a-4056-a262-b2f5cd5fd482.jsonl }
          - { path: 6c/e9666fd0c7/2/full.jsonl, as: ffe99a00-e184-46ca-8ed8-894a06d98a6f.jsonl }
  - path: zchee-spanner-manager
    repository: github.com/zchee/spanner-manager
    licence: Apache-2.0
    machine: zchee
    transcripts:
      - commit: 899b3d07315fe9cae8dce95912923c18a0a277f6
        files:
          - { path: fc/b0aac9ef22/5/full.jsonl, as: 019d8eb7-7997-7cf1-89a9-9acffa82bb5c.jsonl }
          - { path: fc/b0aac9ef22/6/full.jsonl, as: 019d8eb9-a9cb-7a41-a348-e5318d67d13b.jsonl }
          - { path: 7b/ede3dd3379/0/full.jsonl, as: 019d9fc9-57a4-7f73-88a2-ecb1e4229a6b.jsonl }
          - { path: 8d/45c1048216/2/full.jsonl, as: 019d9fcb-6247-7a30-89a6-7dbeaa70a1cc.jsonl }
          - { path: 1a/bdd9fdd8e3/3/full.jsonl, as: 019d9ff3-2592-7653-9d1c-cb2b3c3744aa.jsonl }
          - { path: 9c/701a0f37db/0/full.jsonl, as: 019da01c-5822-7d90-9cbd-4ff1303a3932.jsonl }
          - { path: 5f/707181f49b/0/full.jsonl, as: 019da01c-5839-73e3-bd38-91e3d1d35a9d.jsonl }
          - { path: a2/3e3a1beae8/2/full.jsonl, as: 019da043-447a-7123-a06d-c88d407f3478.jsonl }
          - { path: e4/9e9b08f63a/0/full.jsonl, as: 019da9be-c561-7840-a259-e1753470660d.jsonl }
          - { path: e4/9e9b08f63a/2/full.jsonl, as: 019da9cc-b775-7ae3-b9f7-bc3459ba058d.jsonl }
          - { path: e4/9e9b08f63a/3/full.jsonl, as: 019da9cc-b9b7-7cb3-947a-6ae29e28d2a2.jsonl }
          - { path: 22/edd014781d/0/full.jsonl, as: 019daa6e-e5cf-7a83-928d-bf1de10a1eb9.jsonl }
          - { path: fb/3fcc53619a/3/full.jsonl, as: 019daa73-a505-7623-a542-b8967c2c238e.jsonl }
          - { path: fb/3fcc53619a/6/full.jsonl, as: 019daa77-fa32-7883-8667-9ca1c60b347d.jsonl }
          - { path: fb/3fcc53619a/7/full.jsonl, as: 019daa77-fc6e-72c1-adea-0344aaa0dfb8.jsonl }
          - { path: fb/3fcc53619a/8/full.jsonl, as: 019daa77-fe7d-7943-9d6e-eeaff8a3fa1e.jsonl }
          - { path: fb/3fcc53619a/9/full.jsonl, as: 019daa7e-45cf-7fb1-8fbe-5872db4d08d3.jsonl }
          - { path: fb/3fcc53619a/10/full.jsonl, as: 019daa7e-47c1-7560-96f8-a8e88c16a88a.jsonl }
          - { path: fb/3fcc53619a/11/full.jsonl, as: 019daa7e-49af-7443-9eb0-fd73aac403e7.jsonl }
          - { path: b7/ee518f54d9/1/full.jsonl, as: 019daa8f-b07d-7bf3-94e5-6168fa902c47.jsonl }
          - { path: b7/ee518f54d9/2/full.jsonl, as: 019daa95-8732-7df3-a1c8-983ed5491c16.jsonl }
          - { path: b7/ee518f54d9/4/full.jsonl, as: 019daa95-8b1e-7043-a125-e9cd27cc52ae.jsonl }
          - { path: 85/39e2be2be4/4/full.jsonl, as: 019dab39-eea5-70e0-aa95-7494b07807ee.jsonl }
          - { path: ce/4aaa81093f/1/full.jsonl, as: 019dab40-6bba-72d3-a2b4-4474fe932be1.jsonl }
          - { path: ce/4aaa81093f/2/full.jsonl, as: 019dab40-71eb-7973-b526-b4b2ea415405.jsonl }
          - { path: 22/edd014781d/2/full.jsonl, as: 019dab55-6a30-7ac2-b5cc-cf32b7382380.jsonl }
          - { path: 22/edd014781d/3/full.jsonl, as: 019dab55-6f14-7d73-a3d5-6b0688e40c1d.jsonl }
          - { path: 77/75b12a246e/8/full.jsonl, as: 019dac7c-f56c-74f3-9ace-7497d5f20765.jsonl }
          - { path: 4f/a42739250c/0/full.jsonl, as: 019dac99-a940-7201-a421-db9b76deb5ec.jsonl }
          - { path: a6/f1a7675ceb/2/full.jsonl, as: 019dad6e-bef6-74e2-af30-a8a14fc2b3f4.jsonl }
          - { path: a2/39b6879d45/0/full.jsonl, as: 019dae56-74e6-71b2-95c3-7beae7454348.jsonl }
          - { path: e5/2fa0c15607/0/full.jsonl, as: 019dae86-ae73-7550-a17b-59cc0a711ab0.jsonl }
          - { path: 72/3b96400004/0/full.jsonl, as: 019dae86-ae7b-7fb0-84ac-e7458033750f.jsonl }
          - { path: 77/75b12a246e/1/full.jsonl, as: 019daf22-53e7-79a2-9c15-5f605c92fa28.jsonl }
          - { path: 8e/a33c036f16/1/full.jsonl, as: 019db302-84f5-70e3-835f-2c325b8fa86e.jsonl }
          - { path: 00/94ff0bf693/1/full.jsonl, as: 019db918-ea99-7ea3-a033-6c51fa336575.jsonl }
          - { path: 00/94ff0bf693/2/full.jsonl, as: 019db91c-86c5-7571-863e-9c81f0146627.jsonl }
          - { path: 00/94ff0bf693/3/full.jsonl, as: 019db91c-8903-7fe3-816a-b61c6319f774.jsonl }
          - { path: 00/94ff0bf693/5/full.jsonl, as: 019db91e-6dce-7f10-8382-14be205d46e1.jsonl }
          - { path: 00/94ff0bf693/6/full.jsonl, as: 019db91e-6fa3-7a22-ae3f-d1897cbe5892.jsonl }
          - { path: 7f/f5d49267c7/2/full.jsonl, as: 019db95f-7ef2-7712-9c5f-357ea255f00e.jsonl }
          - { path: 7f/f5d49267c7/3/full.jsonl, as: 019db95f-80f0-72b0-877a-e3856e7a9af2.jsonl }
          - { path: 7f/f5d49267c7/5/full.jsonl, as: 019db974-88a1-77b0-b1ef-ab515ff49c2b.jsonl }
          - { path: 7f/e5cd94bfa4/2/full.jsonl, as: 019db978-3f58-7d31-8a94-e9000bf95562.jsonl }
          - { path: 7f/e5cd94bfa4/3/full.jsonl, as: 019db97b-79cf-73b1-8fe4-ddc178771233.jsonl }
          - { path: ea/1c8794cf13/0/full.jsonl, as: 019dca24-b540-74e2-98f5-a72e3ff37b08.jsonl }
          - { path: 88/31ad3a5afa/0/full.jsonl, as: 019dcf53-a754-7e60-a1dc-81834e697653.jsonl }
          - { path: ec/9639f7d035/0/full.jsonl, as: 019dd005-990c-77a3-9acb-e4f7a78156f2.jsonl }
          - { path: c1/af51bcfa85/0/full.jsonl, as: 019ddfcf-524d-7d53-b277-c54b02da7d1d.jsonl }
          - { path: 30/ea6ff578a2/0/full.jsonl, as: 019de2cb-4f5c-7452-8566-15e6a7ec4e76.jsonl }
          - { path: c6/2522e46a70/0/full.jsonl, as: 019de58a-ae68-7b00-8f1f-d9862098625f.jsonl }
          - { path: 4a/74200727ba/2/full.jsonl, as: 019de599-12dd-7cb0-83c6-dad9ede3921c.jsonl }
          - { path: b7/1b604840c3/1/full.jsonl, as: 019de5a1-d7e9-7df3-8a25-5ffb2a7f9f02.jsonl }
          - { path: c6/2522e46a70/2/full.jsonl, as: 019de5fb-a2f8-7912-b02e-b2423e933c80.jsonl }
          - { path: c6/2522e46a70/4/full.jsonl, as: 019de5fc-c5f3-7ca2-8c75-4c6f9c12f55c.jsonl }
          - { path: 19/2f7835651b/1/full.jsonl, as: 019de92e-691f-7183-9d42-2d4399c97397.jsonl }
          - { path: 75/99e7d7d559/6/full.jsonl, as: 019de96b-a334-7c02-b8c9-ca5dff4243eb.jsonl }
          - { path: f3/17ad577b79/0/full.jsonl, as: 019de97a-5177-7de2-aa3d-19ae5f45569e.jsonl }
          - { path: 4a/74200727ba/0/full.jsonl, as: 019de998-8283-7c40-b4cb-c85844c0005d.jsonl }
          - { path: 29/16333cdfe9/0/full.jsonl, as: 019dea63-2444-7893-ac48-a9afa22799e7.jsonl }
          - { path: 29/16333cdfe9/2/full.jsonl, as: 019deb01-0626-73b2-ae42-081aa0bdcbed.jsonl }
          - { path: 23/25096ba87b/3/full.jsonl, as: 019deb01-e275-7042-a9a7-44793e32f555.jsonl }
          - { path: 82/ed4bc6178f/0/full.jsonl, as: 019dec07-73e6-7c71-8254-c69ea040b9c0.jsonl }
          - { path: 38/6342f88f38/3/full.jsonl, as: 019dec08-d46e-7102-bbf5-43d4290b1cce.jsonl }
          - { path: 82/ed4bc6178f/5/full.jsonl, as: 019dec10-8dd4-7fe2-8209-70f394d21655.jsonl }
          - { path: 38/6342f88f38/0/full.jsonl, as: 019dee5a-2da4-7663-96f5-1d78f4735bb2.jsonl }
          - { path: 38/6342f88f38/4/full.jsonl, as: 019dee5b-e39f-7d61-b9cd-0763023a51e2.jsonl }
