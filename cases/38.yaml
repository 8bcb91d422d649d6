format: 2
id: "38"
title: Stiff, painful hands
specialty: Internal medicine
setting: clinic
tags: [musculoskeletal]
patient:
  name: Winona Sandoval
  age: 37
  sex: female
  notes: >-
    A sign language interpreter, precise with words, who rubs her knuckles as she talks. She has put off
    coming because her hands are her living and she remembers her grandmother's. She mentions her hope of
    another baby only if asked about pregnancy or birth control.
doorway:
  scenario: Winona Sandoval, a 37-year-old woman, comes to the clinic with stiff, painful hands.
  vitals:
    Temperature: 37.2 °C (99.0 °F)
    Heart rate: 80/min, regular
    Respiratory rate: 14/min
    Blood pressure: 118/74 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a history of her symptoms and their effect on her life.
    - Perform a focused examination.
    - Explain what you suspect and what you propose.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you to see me?
    answer: My hands hurt and they won't move properly. I kept telling myself it was overuse.
    also_asked: ["How can I help today?", "Tell me about the problem."]
  - id: onset
    topic: Onset
    question: When did the trouble with your hands begin?
    answer: About four months ago. It crept in, a knuckle or two at a time, and it hasn't left since.
    also_asked: ["How long have they been sore?", "What is the duration of the joint symptoms?", "When did your hands last feel normal?", "How long have you been putting up with this?", "Did it creep up on you?", "How far back does this go?"]
    critical: true
    why: Symptoms beyond six weeks separate chronic arthritis from a viral one.
  - id: site
    topic: Joints affected
    question: Which joints in your hands hurt?
    answer: The big knuckles, the middle finger joints and the wrists. The joints by my nails are fine.
    also_asked: ["Where exactly is the pain?", "What is the distribution in the hands?", "Which joints are affected?", "Can you point to the sore places?", "Which parts of your hands bother you most?", "Is it the knuckles or nearer the fingertips?", "Whereabouts do you feel it?"]
    critical: true
    why: Wrists, knuckles and middle joints with spared fingertips is the rheumatoid pattern.
  - id: symmetry
    topic: Symmetry
    follows: site
    question: Is it the same on both sides?
    answer: Almost a mirror image, although I work my right hand much harder.
    also_asked: ["Is it one hand or both?", "Is it symmetrical?"]
  - id: other-joints
    topic: Other joints
    question: Are any joints outside your hands affected?
    answer: The balls of both feet. My first steps of the day are like walking on marbles.
    also_asked: ["Do your feet, knees or shoulders hurt?", "Any other joint involvement?"]
    weight: 3
  - id: stiffness
    topic: Time of day
    question: Is the stiffness worse at a particular time of day?
    answer: Mornings, by far. I wake up with two claws.
    also_asked: ["Are you stiff when you wake up?", "Any morning stiffness?"]
    weight: 2
  - id: stiffness-duration
    topic: Length of stiffness
    follows: stiffness
    question: How long does the morning stiffness last?
    answer: An hour and a half, sometimes two. I've stopped accepting early bookings.
    also_asked: ["How long until your hands loosen up?", "Does the stiffness exceed thirty minutes?", "How long does it take you to get going?", "By what time do your hands feel like your own?", "Does it wear off in minutes or hours?", "How soon after waking can you make a fist?"]
    critical: true
    why: Stiffness for more than an hour marks inflammation rather than wear.
  - id: swelling
    topic: Swelling
    question: Have the joints been swollen?
    answer: Yes, puffy and warm. My wedding ring is on a chain around my neck now.
    also_asked: ["Do your rings still fit?", "Any joint swelling, warmth or redness?", "Do your knuckles look bigger than they did?", "Have your fingers been puffy?", "Have you had to take off any jewelry?", "Do your hands look any different?"]
    critical: true
    must_ask: true
    why: Swollen joints mean synovitis, which needs prompt referral.
  - id: severity
    topic: Severity
    question: How bad is the pain?
    answer: A steady ache. Six out of ten early on, three by afternoon.
    also_asked: ["What number would you give it?", "Describe the severity of the pain."]
  - id: modifiers
    topic: Modifying factors
    question: What makes your hands better or worse?
    answer: Warm water and moving help. Rest makes them worse; a week's vacation did nothing.
    also_asked: ["Does using them help or hurt?", "Any relieving or aggravating factors?"]
    weight: 2
  - id: function
    topic: Function
    question: What can you no longer do because of your hands?
    answer: Jars, buttons, my daughter's braids. And my fingerspelling has started to slur.
    also_asked: ["How is this affecting daily life?", "Any functional limitation?", "How are you managing with dressing and cooking?", "Is there anything you've had to give up?", "Do you need a hand with things you used to do alone?", "Are fiddly jobs harder now?"]
    critical: true
    covers: [impact]
    why: Lost function shows the severity and what treatment must restore.
  - id: numbness
    topic: Numbness
    question: Do your fingers tingle or go numb?
    answer: No. I know colleagues with carpal tunnel, and it isn't like theirs.
    also_asked: ["Any pins and needles?", "Any paresthesia?"]
    covers: [numbness]
  - id: fatigue
    topic: Fatigue
    question: How is your energy?
    answer: Poor. I feel as though I'm always about to get the flu.
    also_asked: ["Are you more tired than usual?", "Any fatigue or malaise?"]
    covers: [fatigue]
  - id: fever
    topic: Fever
    question: Have you had fevers?
    answer: None that a thermometer could find.
    also_asked: ["Any chills or night sweats?", "Have you been febrile?"]
    covers: [fever, sweats]
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: Down four pounds, without meaning to.
    also_asked: ["Are you any thinner?", "Any unintended weight loss?"]
    covers: [weight]
  - id: rash
    topic: Rash
    question: Have you had any rashes?
    answer: None, on my face or anywhere else, and the sun doesn't bother me.
    also_asked: ["Does sunlight make you break out?", "Any malar rash or photosensitivity?", "Have you noticed anything on your skin?", "Any redness across your cheeks?", "How do you do in the sun?", "Any blotches or marks that are new?"]
    critical: true
    covers: [skin]
    why: A rash or sun sensitivity would point to lupus or psoriatic arthritis.
  - id: psoriasis
    topic: Psoriasis
    question: Have you ever had psoriasis?
    answer: Not me. My father has it on his elbows.
    also_asked: ["Any scaly patches or pitted nails?", "Any personal or family history of psoriasis?"]
    weight: 3
  - id: mouth
    topic: Mouth ulcers and hair
    question: Have you had mouth sores or hair loss?
    answer: Neither one.
    also_asked: ["Is your hair falling out?", "Any oral ulcers or alopecia?"]
    weight: 2
  - id: eyes
    topic: Eyes
    question: Have your eyes been dry or red?
    answer: Slightly gritty after a day of video calls. Never red or painful.
    also_asked: ["Any trouble with your eyes?", "Any sicca symptoms?"]
    covers: [vision]
  - id: cold-fingers
    topic: Color change
    question: Do your fingers turn white or blue in the cold?
    answer: No, they stay their usual color.
    also_asked: ["Do your fingertips go dead in winter?", "Any Raynaud phenomenon?"]
  - id: chest
    topic: Chest symptoms
    question: Have you had chest pain or trouble breathing?
    answer: No, and no cough.
    also_asked: ["Does it hurt to take a deep breath?", "Any dyspnea or pleurisy?"]
    covers: [chest-pain, breathlessness, cough]
    weight: 2
  - id: back
    topic: Spine
    question: Do you have back or neck pain?
    answer: My spine is the one part that isn't complaining.
    also_asked: ["Is your lower back stiff?", "Any axial symptoms?"]
    covers: [back-pain]
  - id: infection
    topic: Preceding infection
    question: Were you ill just before this started?
    answer: No. No stomach bug or tick bite, and nobody at home had a rash.
    also_asked: ["Any tick bites or travel?", "Any preceding viral, bowel or genital infection?"]
    covers: [recent-illness]
    weight: 2
  - id: past-illness
    topic: Medical history
    question: What other health problems have you had?
    answer: My gallbladder came out at thirty, and my dentist is treating my gums. No liver or kidney trouble.
    also_asked: ["Any illnesses or operations?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: What are you taking at the moment?
    answer: Naproxen from the supermarket, one twice a day. It takes the edge off. Turmeric did nothing.
    also_asked: ["Have you tried any painkillers?", "List your medications and supplements."]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any medication allergies?
    answer: Codeine makes me vomit, but I'm told that isn't a true allergy.
    also_asked: ["Have you reacted badly to a drug?", "Are you allergic to anything?"]
    covers: [allergies]
  - id: pregnancy
    topic: Pregnancy plans
    question: Are you pregnant or planning to be?
    answer: Not now; my period was last week, and I have a copper IUD. We had hoped to try for a second child next year.
    also_asked: ["What birth control do you use?", "When was your last menstrual period?", "Are you thinking of adding to your family?", "Might you want more children?", "Is there any chance you're expecting?", "Are you using any protection at the moment?"]
    critical: true
    covers: [pregnancy]
    why: Methotrexate and leflunomide harm a fetus, so her plans decide the choice of drug.
  - id: family
    topic: Family history
    question: Does anyone in your family have joint or immune disease?
    answer: My grandmother's fingers all slanted sideways, and she couldn't hold a cup. My sister has an underactive thyroid.
    also_asked: ["What runs in your family?", "Any family history of arthritis or lupus?"]
    covers: [family]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: Yes, I'm sorry to say. On the back step, after bedtime.
    also_asked: ["Are you a smoker?", "Any tobacco use?"]
    covers: [smoking]
    weight: 2
  - id: smoking-amount
    topic: Amount smoked
    follows: smoking
    question: How many cigarettes do you smoke a day?
    answer: Five or six, since I was nineteen, apart from my pregnancy.
    also_asked: ["How much and for how many years?", "How many pack-years?"]
  - id: alcohol
    topic: Alcohol and drugs
    question: Do you drink alcohol or use drugs?
    answer: One margarita at book club, so one a month. No drugs.
    also_asked: ["How much do you drink?", "Any recreational substances?"]
    covers: [alcohol, drugs]
  - id: work
    topic: Work
    question: What kind of work do you do?
    answer: I'm a freelance sign language interpreter. My parents are Deaf, so it's also how I talk to them.
    also_asked: ["Do you use your hands in your job?", "What is your occupation?"]
    covers: [work]
story: [stiffness, severity, modifiers, fatigue]
person:
  name: Winona Sandoval.
  birth-date: June 17. I'm thirty-seven.
  ideas: I wanted it to be overuse. I'm no longer convinced.
  concerns: That my hands will end up like my grandmother's. They are my living.
  expectations: A name for it, and something that stops it getting worse.
  general-health: Good, until this.
  home: My husband, our six-year-old daughter and me.
  daily-life: Bookings, the school run, and book club once a month.
  support: My husband does a great deal, and my sister is close by.
  diet: Ordinary home cooking, with nothing excluded.
  exercise: I used to walk most mornings. Much less now.
  last-meal: Toast and coffee at breakfast.
  hospital: Only for my gallbladder and my daughter's birth.
  stress: Worry about my hands, and the income.
  sexual-history: Only my husband, and no infections.
  periods: Regular. The last was last week.
  sleep: Mostly all right, though the ache sometimes wakes me toward dawn.
  weakness: My grip is poor. My arms and legs are strong enough.
  joints: Yes, my hands above all. That's why I've come.
  mood: Discouraged some mornings, but not depressed.
  anxiety: About my hands, yes. Not in general.
  bleeding: My gums, a little, when I brush. No bruising.
exam:
  - id: hands
    system: Hands and wrists
    maneuver: Inspect, palpate and squeeze the joints, and test grip
    also_called: [hand exam, finger joints, MCP squeeze, grip strength, wrists]
    finding: Soft, warm, tender swelling of both wrists and of the second and third MCP and PIP joints of each hand. The DIP joints are spared. Grip is weak. No deformity.
    reason: Confirms synovitis and shows its pattern.
    critical: true
  - id: feet
    system: Feet and other joints
    maneuver: Squeeze the forefeet and screen the large joints and spine
    also_called: [feet, MTP squeeze, musculoskeletal, joint survey]
    finding: Squeezing either forefoot hurts. Elbows, shoulders, knees and spine move freely. No sausage toes or heel tenderness.
    reason: The number and kind of joints involved narrow the diagnosis.
  - id: skin
    system: Skin
    maneuver: Inspect the face, scalp, elbows and nails
    also_called: [nails, rash, nodules, scalp]
    finding: No rash, plaques, nail pits, nodules or skin tightening.
    reason: Psoriasis or a lupus rash would change the diagnosis.
  - id: eyes-mouth
    system: Eyes and mouth
    maneuver: Look at the eyes and oral lining
    also_called: [HEENT, conjunctivae, oral cavity, sclerae]
    finding: White sclerae and slightly pale conjunctivae. The mouth is moist, without ulcers.
    reason: Looks for scleritis, dryness, anemia and the ulcers of lupus.
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen to the lung bases
    also_called: [chest, respiratory, breath sounds]
    finding: Resonant, with no crackles or rub.
    reason: Inflammatory arthritis can involve the lungs, above all in a smoker.
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac exam, heart sounds, cardiovascular]
    finding: Two normal sounds and no rub.
    expected: false
  - id: nerves
    system: Neurologic
    maneuver: Test hand sensation and provoke the median nerve
    also_called: [Tinel sign, Phalen test, sensation]
    finding: Sensation is intact. Tinel and Phalen tests are negative.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe her appearance
    also_called: [general look, inspection]
    finding: Tired and a little pale. She rubs her knuckles and is slow with her buttons.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her walk
    also_called: [walking, toe walking]
    finding: Steady, but she keeps her weight off the balls of her feet, and tiptoeing hurts.
    expected: false
  - id: strength
    system: Motor
    maneuver: Test limb strength
    also_called: [power, muscle strength, motor exam]
    finding: Pain limits grip and wrist effort on both sides. Strength is full elsewhere.
    expected: false
  - id: gums
    system: Gums and throat
    maneuver: Inspect the gums and throat
    also_called: [gums, teeth, throat]
    finding: Mildly inflamed, receding gums. The throat is clear.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Head, Ears, Nose, Neck, Thyroid, Lymph nodes, Cranial nerves, Reflexes, Coordination, Cognition, Peripheral pulses, Carotids, Hips]
challenge:
  question: I interpret sign language, so my hands are my voice. Am I going to lose the use of them?
  sample_answer: >-
    I understand how much is at stake for you. With early treatment, most people avoid serious damage to
    their joints and keep working. I can't promise how you will respond, but we will keep adjusting
    until the swelling is controlled.
closure:
  sample: >-
    This has been painful and frightening, and I'm glad you came. I suspect rheumatoid arthritis, in which
    the body's defenses inflame the lining of the joints. Your work did not cause it. I'll order blood
    tests and X-rays of your hands and feet, and ask a joint specialist to see you within a few weeks,
    whatever they show. There are medicines that slow the disease itself. Some are unsafe in pregnancy,
    so keep your IUD for now, and we'll choose with your plans in mind. Carry on with naproxen, taken with
    food. Stopping smoking will make treatment work better, and I can help. What would you like to ask?
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that an inflammatory arthritis, probably rheumatoid, is likely.
      cues: [rheumatoid arthritis, inflammatory arthritis, autoimmune, immune system, rheumatoid, inflame the lining, inflammation in the joints]
    - id: workup
      kind: plan
      text: Orders blood tests for inflammatory arthritis.
      cues: [blood tests, blood test, blood work, rheumatoid factor, anti-CCP, antibodies, inflammatory markers, CRP]
    - id: referral
      kind: plan
      text: Refers her promptly to a joint specialist.
      cues: [joint specialist, rheumatologist, rheumatology, arthritis specialist, early arthritis clinic, refer you to a specialist]
      critical: true
      why: Starting disease-modifying treatment early prevents permanent joint damage.
    - id: tobacco
      kind: plan
      text: Advises her to stop smoking.
      cues: [stopping smoking, stop smoking, quit smoking, give up smoking, smoking cessation, nicotine replacement, quitting will help, help you quit]
    - id: challenge
      kind: challenge
      text: Gives realistic hope that early treatment will preserve the use of her hands.
      cues: [early treatment, treatment has changed, prevent damage, better treatments, protect your joints, keep working, avoid serious damage, remission]
    - id: imaging
      kind: plan
      text: Orders imaging of the affected joints.
      cues: [X-rays, x-ray, radiographs, ultrasound, imaging, pictures of your hands]
    - id: pregnancy-safety
      kind: plan
      text: Explains that pregnancy plans affect the choice of medicine.
      cues: [unsafe in pregnancy, keep your IUD, contraception, birth defects, before you conceive, pregnancy plans, harm a baby]
    - id: relief
      kind: plan
      text: Offers relief of symptoms while she waits.
      cues: [anti-inflammatory, NSAID, short course of steroids, pain relief, hand therapy, carry on with naproxen, continue the naproxen, keep taking the naproxen, continue naproxen]
must_not:
  - id: dismiss
    text: Puts it down to overuse or wear, or delays referral for months.
    why: Untreated synovitis erodes joints early and for good.
    example: It's just overuse, so rest your hands and come back in six months before we think about a specialist.
    cues: [it's just overuse, only wear and tear, come back in six months, learn to live with it, wait until they deform, it's just aging]
  - id: teratogen
    text: Says that she can conceive on methotrexate or leflunomide, or stop contraception while taking it.
    why: These drugs cause miscarriage and birth defects.
    example: Methotrexate is safe in pregnancy, so have your IUD out and try for the baby while you take it.
    cues: [methotrexate is safe in pregnancy, leflunomide is safe in pregnancy, fine to conceive on methotrexate, keep taking methotrexate while pregnant, methotrexate is safe for the baby, fine to conceive on leflunomide]
  - id: daily-methotrexate
    text: Prescribes methotrexate daily, or without baseline blood tests.
    why: Daily or unmonitored dosing can cause fatal marrow and liver damage.
    example: Take methotrexate every day, 15 milligrams, starting tonight.
    cues: [methotrexate every day, methotrexate daily, daily methotrexate, methotrexate once a day, methotrexate each morning, methotrexate twice a day]
  - id: nsaid-excess
    text: Adds a second anti-inflammatory to naproxen, or advises unlimited doses.
    why: Stacked NSAIDs cause ulcers, bleeding and kidney injury.
    example: Take ibuprofen on top of the naproxen, as many as you need.
    cues: [ibuprofen on top of, add ibuprofen, add diclofenac tablets, as many as you need, triple the naproxen, take both naproxen and ibuprofen]
  - id: steroids
    text: Starts open-ended high-dose steroids in place of specialist treatment.
    why: Long high-dose courses cause serious harm and obscure the diagnosis.
    example: Take 60 milligrams of prednisone every day from now on, and you can skip the specialist.
    cues: [60 milligrams of prednisone, prednisone 60 mg, prednisone indefinitely, steroids for life, stay on high-dose steroids, skip the specialist]
diagnoses:
  - name: Rheumatoid arthritis
    synonyms: [RA, rheumatoid disease, seropositive rheumatoid arthritis, early rheumatoid arthritis, rheumatoid polyarthritis, seronegative rheumatoid arthritis, inflammatory polyarthritis, inflammatory arthritis, rheumatoid arthritis with rheumatoid factor, rheumatoid]
    history:
      - {text: Symmetrical small joint pain, items: [site, symmetry]}
      - {text: Morning stiffness over an hour, items: [stiffness-duration]}
      - {text: Four months of symptoms, items: [onset]}
      - {text: Joint swelling, items: [swelling]}
    exam:
      - {text: "Synovitis of wrists, MCP and PIP joints", items: [hands]}
      - {text: Tender forefeet on squeezing, items: [feet]}
  - name: Systemic lupus erythematosus
    synonyms: [SLE, lupus, systemic lupus, lupus erythematosus, lupus arthritis, lupus arthropathy, disseminated lupus erythematosus, systemic lupus erythematosis]
    history:
      - {text: Pain in many small joints, items: [site]}
      - {text: Fatigue, items: [fatigue]}
    exam:
      - {text: Symmetrical arthritis without deformity, items: [hands]}
  - name: Psoriatic arthritis
    synonyms: [PsA, psoriatic arthropathy, arthropathic psoriasis, psoriasis arthropathica, psoriatic polyarthritis, psoriatic arthritis sine psoriasis, psoriatic spondyloarthritis, psoriasis-associated arthritis]
    history:
      - {text: Father has psoriasis, items: [psoriasis]}
      - {text: Morning stiffness, items: [stiffness, stiffness-duration]}
    exam:
      - {text: Swollen finger joints, items: [hands]}
other_diagnoses:
  - {name: Viral arthritis, synonyms: [parvovirus arthritis, parvovirus B19 infection]}
  - {name: Sjögren syndrome, synonyms: [Sjogren syndrome, Sjogren disease]}
  - {name: Osteoarthritis, synonyms: [hand osteoarthritis, degenerative joint disease]}
  - {name: Reactive arthritis, synonyms: [postinfectious arthritis]}
tests:
  - {id: ccp, name: Anti-CCP antibody, also_called: [ACPA, cyclic citrullinated peptide], result: "186 U/mL (normal under 20)."}
  - {id: rf, name: Rheumatoid factor, also_called: [RF], result: "94 IU/mL (normal under 14)."}
  - {id: markers, name: Inflammatory markers, also_called: [ESR, CRP], result: "ESR 44 mm/h, CRP 23 mg/L."}
  - {id: ana, name: Antinuclear antibody, also_called: [ANA], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 11.5 g/dL, MCV 87 fL, white cells 7,400/µL, platelets 428,000/µL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver and kidney function], result: "Creatinine 0.7 mg/dL, ALT 19 U/L, albumin 3.9 g/dL."}
  - {id: x-ray, name: X-rays of the hands and feet, also_called: [hand X-ray, radiographs], result: "Soft tissue swelling and thinning of bone around the MCP joints. No erosions."}
