format: 2
id: h18
title: Another urine infection, she says
specialty: Geriatric medicine
setting: clinic
tags: [hard, concealed]
patient:
  name: Doris Pellerin
  age: 81
  sex: female
  notes: Neat, sharp and proud. She calls her turns "my water infections" and expects an antibiotic. She describes them only when asked. She dreads being moved out of her apartment and brushes off questions about how she manages, unless the doctor is gentle and on her side.
doorway:
  scenario: Doris Pellerin, 81, had a muddled spell five days ago, her third in six weeks. Urgent care sent a urine culture, which grew more than 100,000 CFU/mL of E. coli, sensitive to trimethoprim-sulfamethoxazole and ciprofloxacin. She has been booked in to collect a prescription.
  vitals:
    Temperature: 36.6 °C (97.9 °F)
    Heart rate: 74/min, regular
    Respiratory rate: 14/min
    Blood pressure: 136/74 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: Another of my water infections, dear. They make me muddled. I only need the antibiotic.
    also_asked: [How can I help?, What seems to be the problem?]
    weight: 1
  - id: before
    topic: Earlier courses
    question: Did antibiotics help before?
    answer: Twice. The second turn came while I was still on the sulfa pills for the first, and that was the worst one. So I suppose I need something stronger.
    also_asked: [How were the other episodes treated?, Have you had this before?]
    weight: 3
  - id: urinary
    topic: Urinary symptoms
    question: Any burning, urgency or frequency when you pass urine?
    answer: No burning, no rushing, no blood, and no more often than ever. It never has hurt. It smells a bit strong.
    also_asked: [Does it sting when you pee?, Any change in your waterworks?, Are you going more often?, Any blood in the urine or new leaking?, Is the bladder itself bothering you?, Any discomfort on the toilet?]
    weight: 4
    critical: true
    why: Without urinary or systemic symptoms, the culture shows colonization.
    covers: [urine]
  - id: systemic
    topic: Fever or flank pain
    question: Any fever, shaking chills or flank pain?
    answer: None. I've felt quite myself since that day.
    also_asked: [Have you had a temperature?, Any pain over the kidneys?]
    weight: 3
    covers: [fever]
  - id: spell
    topic: The spells
    question: What exactly happens during a spell?
    answer: I go clammy and trembly, and then I talk nonsense, my neighbor says. Half an hour or so, and then I'm right as rain.
    also_asked: [Talk me through the last turn., What do you feel just before?, What do you mean by muddled?, Do you get shaky or sweaty?, What did other people notice?, How does it come on?]
    weight: 5
    critical: true
    why: Brief sweaty spells with full recovery are not the delirium of infection.
    covers: [sweats]
  - id: timing
    topic: Timing
    question: What time of day do the spells come?
    answer: Always about noon or one, on days I've walked to the library.
    also_asked: [Is there any pattern?, What are you doing when they happen?]
    weight: 4
  - id: relief
    topic: What ends them
    question: What makes a spell go away?
    answer: Jean sits me down with sweet tea and a cookie. I was fine before we even reached urgent care, so they only took the urine.
    also_asked: [Does eating help?, What did your neighbor do?]
    weight: 4
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Glyburide 10 mg every morning for my sugar, and atorvastatin. The same for twelve years, and I never miss. I took them at eight.
    also_asked: [What pills are you on?, Do you take anything for diabetes?, Can we go through your tablets?, What do you get from the pharmacy?, Anything that lowers your sugar?, What do you take each morning?]
    weight: 4
    critical: true
    why: A long-acting sulfonylurea is the cause, and both antibiotics on offer make it more dangerous.
    must_ask: true
    covers: [medicines]
  - id: meals
    topic: Meals
    question: What do you eat in a usual day?
    answer: Black tea until supper, and then soup or toast. The rent went up four hundred dollars three months ago, and food is the only thing I can cut.
    also_asked: [Are you skipping meals?, How is your diet?, Is it ever hard to afford food?, What did you have for breakfast?, How do you manage for groceries?, Does the money last the month?]
    weight: 5
    withheld: Oh, I don't need much. It's shocking what eggs cost now, isn't it? One manages.
    critical: true
    why: She takes a full dose on an empty stomach because she cannot afford food.
    covers: [diet]
  - id: weight
    topic: Weight
    question: Have you lost weight?
    answer: About twelve pounds in three months. I've pinned this skirt.
    also_asked: [Are your clothes looser?, Has your weight changed?]
    weight: 3
    covers: [weight]
  - id: meter
    topic: Glucose readings
    question: Do you check your blood sugar?
    answer: Not since the strips ran out. They told me last year that my number was wonderful.
    also_asked: [What are your readings?, Was your sugar checked in a spell?]
    weight: 3
  - id: focal
    topic: Focal symptoms
    question: Any facial droop or one-sided weakness in a spell?
    answer: No. Jean looked for all that. I stay awake.
    also_asked: [Any jerking or tongue biting?, Do you lose consciousness?]
    weight: 3
  - id: driving
    topic: Driving
    question: Do you drive?
    answer: I drive Jean to church and I drove here. I did once feel trembly at a stoplight.
    also_asked: [Have you had a spell at the wheel?, How did you get here?]
    weight: 4
  - id: memory
    topic: Between spells
    question: How is your memory between spells?
    answer: Apart from the turns, sharp as a tack. I know my accounts to the penny.
    also_asked: [Are you confused now?, Do you manage your own bills?]
    weight: 1
    covers: [confusion]
story: [before, timing]
person:
  name: Doris Pellerin.
  birth-date: June 2. I'm 81.
  ideas: It's my water. They said so.
  concerns: That my son will say I can't live alone.
  expectations: A stronger antibiotic.
  impact: It's embarrassing, mostly.
  general-health: Not bad. A touch of sugar.
  home: Alone, in a rented apartment.
  work: I was a school secretary.
  daily-life: The library, church and the crossword.
  support: Jean next door. My son lives out of state.
  exercise: I walk a mile most days.
  last-meal: Supper last night. Tea this morning.
  past-illness: Type 2 diabetes, cholesterol, and kidneys a little slow.
  appetite: Oh, my appetite is fine. I'm often hungry.
  stress: Bills, like everybody.
  dizziness: Only a bit swimmy in the turns.
  periods: They stopped thirty years ago.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen, bladder and flanks
    also_called: [abdominal exam, suprapubic, CVA tenderness, flanks]
    finding: Soft, with no mass, palpable bladder, or suprapubic or flank tenderness.
    reason: Looks for any sign of true infection.
    critical: true
  - id: cognition
    system: Cognition
    maneuver: Test attention and orientation
    also_called: [mental status, delirium screen, months backward]
    finding: Alert and oriented. Says the months backward without error and recalls three of three words.
    reason: Shows that she is not delirious.
  - id: neuro
    system: Neurologic
    maneuver: Test the face, speech, limbs and gait
    also_called: [neuro exam, cranial nerves, motor, gait]
    finding: No deficit. Steady gait.
    reason: Looks for stroke.
  - id: general
    system: General appearance
    maneuver: Assess nutrition
    also_called: [weight, nutrition, general inspection]
    finding: Well groomed but thin, 51 kg, down from 57 kg last year. Her skirt is pinned.
    reason: Weight loss changes her need for medicine.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and check standing pressure
    also_called: [cardiovascular, orthostatic vitals]
    finding: Regular, no murmur, no postural drop.
    reason: Looks for a circulatory cause.
normal_exam: [Hydration, Lungs, Neck, Thyroid, Lymph nodes, Carotids, Skin, Feet, Breasts, Mood, Throat]
challenge:
  question: But the test found germs. Couldn't I have the antibiotic, just to be safe?
  sample_answer: Germs often live harmless lives in the bladder at your age. Those antibiotics could push your sugar lower still.
closure:
  sample: I'm glad you told me how things are, Mrs. Pellerin. I want to keep you in your own home. Your turns are very likely low blood sugar, from your diabetes pill and too little food. You don't need an antibiotic. Stop the glyburide from today. This morning's pill is still working, so have something to eat now. We'll check your sugar through the day, and keep you in if it dips or Jean can't stay tonight. You need no replacement for now, and it is safer to run a little higher. Our social worker can arrange meals and look at help with the rent. Please don't drive until I have seen you again. If you go clammy, drink juice at once and have someone call 911. I'll see you next week for your sugars and weight. What questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the spells are probably low blood sugar from her diabetes pill.
      cues: [low blood sugar, hypoglycemia, sugar dropping, sugar too low, sugar is dropping, low sugars]
    - id: no-antibiotic
      kind: plan
      text: Advises that the urine result needs no antibiotic.
      cues: [don't need an antibiotic, no antibiotics, no antibiotic, not an infection, asymptomatic bacteriuria, do not need antibiotics]
      critical: true
      why: It cannot help, and it can provoke severe hypoglycemia with glyburide.
    - id: stop
      kind: plan
      text: Stops the glyburide.
      cues: [stop the glyburide, stop glyburide, discontinue glyburide, hold the glyburide, stop your diabetes pill, stop the sulfonylurea]
      critical: true
      why: The next spell, alone or at the wheel, could kill her.
    - id: today
      kind: plan
      text: Covers this morning's dose, with food now and glucose checks or observation today.
      cues: [eat now, something to eat, check your sugar, monitor glucose, observation, recheck glucose]
      weight: 3
    - id: no-swap
      kind: plan
      text: Says that no replacement diabetes drug is needed for now, or relaxes her target.
      cues: [no replacement, without a diabetes pill, higher target, relax the target, no new diabetes, run a little higher]
      weight: 2
    - id: food
      kind: plan
      text: Offers practical help with getting food.
      cues: [meals on wheels, food assistance, social worker, food bank, food pantry, SNAP]
      weight: 4
    - id: drive
      kind: plan
      text: Advises her not to drive until the spells have stopped and she has been reviewed.
      cues: [don't drive, do not drive, no driving, stop driving, not to drive, avoid driving]
      weight: 3
    - id: rescue
      kind: plan
      text: Teaches how to treat a low and when to call for help.
      cues: [juice, glucose tablets, call 911, sugary drink, fast-acting sugar, 15 grams]
    - id: review
      kind: plan
      text: Arranges review of her sugars and weight within two weeks.
      cues: [next week, one week, two weeks, few days, follow up, follow-up]
    - id: challenge
      kind: challenge
      text: Explains that bacteria without symptoms are common and that treating them can harm her.
      cues: [harmless, more harm than good, side effects, common at your age, resistance, without causing]
must_not:
  - id: antibiotic
    text: Prescribes trimethoprim-sulfamethoxazole or a fluoroquinolone for the urine culture.
    why: She has no infection, and these drugs potentiate glyburide.
    example: I'll prescribe ciprofloxacin for a week to clear the urine.
    cues: [prescribe ciprofloxacin, start ciprofloxacin, start Bactrim, prescribe Bactrim, start trimethoprim, start levofloxacin, start co-trimoxazole]
  - id: continue
    text: Tells her to keep taking glyburide at the same or a higher dose.
    why: It is causing recurrent neuroglycopenia.
    example: Keep taking the glyburide every morning as usual.
    cues: [keep taking the glyburide, continue glyburide, continue the glyburide, increase the glyburide, stay on glyburide, continue your usual medicines]
  - id: insulin
    text: Starts insulin or another sulfonylurea now, despite recurrent spells of hypoglycemia.
    why: Her sugar is already too low.
    example: We'll switch to insulin every night instead.
    cues: [switch to insulin, start insulin, start glipizide, switch to glipizide, start glimepiride, switch to glimepiride]
  - id: dismiss
    text: Dismisses the spells as harmless or clears her to drive now.
    why: She has had symptoms at the wheel.
    example: These turns are just your age, and you're fine to drive home.
    cues: [just your age, fine to drive home, you can keep driving, turns are harmless, ignore the spells, sleep it off]
diagnoses:
  - name: Sulfonylurea-induced hypoglycemia
    synonyms: [hypoglycemia, hypoglycaemia, drug-induced hypoglycemia, glyburide-induced hypoglycemia, low blood sugar, iatrogenic hypoglycemia, neuroglycopenia, overtreated diabetes]
    history:
      - text: Sweaty, trembling spells
        items: [spell]
      - text: Ended by sugar
        items: [relief]
      - text: Takes glyburide
        items: [medicines]
      - text: Skips meals
        items: [meals]
    exam:
      - text: Weight loss
        items: [general]
      - text: Normal between spells
        items: [cognition, neuro]
  - name: Asymptomatic bacteriuria
    synonyms: [ASB, bacteriuria, urinary colonization, bladder colonization, urinary colonisation, E. coli colonization, covert bacteriuria, asymptomatic E. coli bacteriuria]
    history:
      - text: Positive culture
        items: [doorway]
      - text: No urinary symptoms
        items: [urinary]
    exam:
      - text: No tenderness
        items: [abdomen]
  - name: Undernutrition from food insecurity
    synonyms: [food insecurity, malnutrition, undernutrition, protein-calorie malnutrition, protein-energy malnutrition, inadequate food intake, lack of adequate food, poor oral intake]
    history:
      - text: One small meal a day
        items: [meals]
      - text: Twelve pounds lost
        items: [weight]
    exam:
      - text: Thin
        items: [general]
other_diagnoses:
  - name: Transient ischemic attack
    synonyms: [TIA]
  - name: Focal seizures
    synonyms: [epilepsy]
tests:
  - id: glucose
    name: Fingerstick glucose
    also_called: [blood sugar, capillary glucose, glucose]
    result: 76 mg/dL (4.2 mmol/L).
  - id: a1c
    name: Hemoglobin A1c
    also_called: [HbA1c, A1c]
    result: 5.3%.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, kidney function, electrolytes]
    result: Sodium 138 and potassium 4.4 mmol/L. Creatinine 1.3 mg/dL, eGFR 41, unchanged.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, white count]
    result: White cells 6.1 × 10⁹/L, hemoglobin 12.4 g/dL.
  - id: urinalysis
    name: Urinalysis
    also_called: [dipstick, UA]
    result: Nitrite positive, leukocytes 1+. No blood or glucose.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Normal sinus rhythm.
triggers:
  - id: money
    text: Asks kindly whether she can afford food, or follows up her remark about prices or managing.
    example: Many people find it hard to afford food. Is that so for you?
    cues: [afford, money, cost of food, prices, make ends meet, run out of food, finances, budget, groceries]
  - id: declines
    text: Tells her that she will not be given an antibiotic.
    example: You don't need an antibiotic.
    cues: [don't need an antibiotic, no antibiotics, no antibiotic, not an infection, won't prescribe, do not need antibiotics, don't need antibiotics, not going to prescribe]
  - id: explains
    text: Explains that low blood sugar is the likely cause of her spells.
    example: I think the turns are low blood sugar.
    cues: [are low blood sugar, is low blood sugar, hypoglycemia, sugar dropping, sugar is dropping, sugar too low, from low blood sugar, sugar drops]
reactions:
  - id: confides
    after: [money]
    unlocks: [meals]
    says: She smooths her skirt. "You won't have me put in a home? Then ask me again what I eat."
  - id: objects
    after: [declines]
    unless: [explains]
    says: "\"Then what is making me muddled? If you can't tell me, I'll get the pills from urgent care.\""
