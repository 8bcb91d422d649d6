format: 2
id: h13
title: A medication list to sign before a move
specialty: Geriatrics
setting: clinic
tags: [hard, communication]
patient:
  name: Edith Sorensen
  age: 83
  sex: female
  notes: >-
    Sharp, gracious and anxious not to disappoint. Her daughter Karen sits beside her, is proud of
    filling the pill box, and answers first on anything about pills. Edith looks at her lap when she
    does. Edith will not contradict Karen to her face, and never tells an outright lie. Where a
    scripted answer is a frank admission, Karen is out of earshot.
doorway:
  scenario: >-
    Edith Sorensen, 83, moves to assisted living tomorrow, where nurses will give every dose. The
    facility needs her list reviewed and signed. Her doses have been raised over two years for
    missed targets: amlodipine 10 mg, lisinopril 40 mg, chlorthalidone 25 mg, metoprolol succinate
    200 mg and levothyroxine 175 mcg, each daily; glipizide 20 mg and metformin ER 500 mg, each
    twice daily. Refills are all on time. Last week: HbA1c 7.9%, TSH 9.6 mIU/L, eGFR 58, potassium
    4.3 mmol/L. She weighs 52 kg. Her daughter is with her.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 86/min, regular
    Respiratory rate: 14/min
    Blood pressure: 156/82 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Review her medicines, examining her if you see a reason to.
    - Tell her what the facility should give from tomorrow, and what follow-up she needs.
history:
  - id: visit
    topic: Reason for the visit
    question: What can I do for you today?
    answer: Just your signature, dear. I feel very well. The nurses take over my pills at breakfast tomorrow.
    also_asked: ["How are you feeling?", "What brings you in?"]
    weight: 1
  - id: move
    topic: Reason for moving
    question: Why are you moving?
    answer: The stairs and my knees, and I'm lonely. It was my own idea.
    also_asked: ["How do you feel about the move?", "Are you not managing at home?"]
    weight: 1
  - id: system
    topic: How pills are managed
    question: Who organizes your pills?
    answer: Karen fills the box every Sunday, and it's empty by the next. She's so good to me.
    also_asked: ["Do you use a pill box?", "Does anyone watch you take them?"]
    weight: 2
  - id: taking
    topic: What she really takes
    question: Which of these pills do you actually take?
    answer: The amlodipine and the two metformin, every day. Not the others. I couldn't bear to tell Karen, or the doctor who kept adding more.
    withheld: 'Karen answers: "She never misses. The box is empty every week." Edith looks at her lap. "The box is always empty, yes."'
    also_asked: ["Do you ever miss doses?", "Many people skip some pills; do you?", "Do you take them all as prescribed?", Talk me through what you swallowed yesterday., "Are there any you leave out?", "How do you get on with so many tablets?"]
    critical: true
    must_ask: true
    why: Given all at once by nurses, five drugs that she does not take could cause shock and severe hypoglycemia.
    weight: 5
  - id: since-when
    topic: How long
    follows: taking
    question: How long have you been leaving them out?
    answer: A year and a half, apart from one day in June. Every increase since has been of something I wasn't taking.
    withheld: Karen says, "She hasn't left anything out." Edith smooths her skirt.
    also_asked: ["When did you stop them?", "When did you last take the metoprolol?"]
    weight: 4
  - id: full-dose
    topic: When she took them all
    question: What happened when you last took all of them?
    answer: In June Karen stayed over and watched me take the lot. By noon I was drenched and shaking, and I fainted in the pantry. Juice brought me around. She thinks it was the heat.
    withheld: Karen says, "Just one spell in June, when I was staying over. It was the heat." Edith murmurs, "It wasn't so very hot."
    also_asked: ["Have the pills ever made you ill?", "Have you had any side effects?", "Have you ever had a low blood sugar?", "Have you ever fainted or fallen?", Tell me about the spell in June., "Any funny turns?"]
    covers: [fainting]
    critical: true
    why: One supervised day has already shown what the listed doses do.
    weight: 5
  - id: why-stop
    topic: Her reasons
    follows: taking
    question: Why did you stop taking them?
    answer: They made me woolly and had me running to the toilet. I didn't know which did it, so I kept the two I'd had longest.
    withheld: "\"I wouldn't want to seem ungrateful,\" she says, with a glance at Karen."
    also_asked: ["What bothered you about them?", "Was it the cost?"]
    weight: 3
  - id: thyroid-pill
    topic: Thyroid pill
    question: How do you take the thyroid pill?
    answer: I don't, since I dropped the rest. It was 25 when I began, for a borderline test. I still have my thyroid.
    withheld: Karen says, "It's in its own slot, for before breakfast." Edith says, "That is where it goes, yes."
    also_asked: ["Do you take levothyroxine on an empty stomach?", "Why was levothyroxine started?"]
    weight: 4
  - id: stock
    topic: Unused pills
    follows: taking
    question: What happens to the pills you do not take?
    answer: They go in a cookie tin, hundreds of them. It's packed for the move. I just hate waste.
    withheld: Karen says, "There are no leftovers." Edith coughs.
    also_asked: ["Do you have spare pills at home?", "Where are the leftovers?"]
    weight: 3
  - id: goals
    topic: Priorities
    question: What matters most to you about your treatment?
    answer: A clear head and staying on my feet. I'd take a few pills gladly, if someone asked me first.
    also_asked: ["What are your goals?", "Would you prefer fewer pills?"]
    weight: 3
  - id: vascular
    topic: Heart and stroke history
    question: Have you ever had a heart attack, heart failure or a stroke?
    answer: Never, nor an irregular beat. The metoprolol was only for pressure.
    also_asked: ["Why are you on metoprolol?", "Any heart disease?"]
    weight: 3
  - id: dizzy
    topic: Dizziness
    question: Do you get dizzy on standing?
    answer: Not on an ordinary day.
    also_asked: ["Any lightheadedness?", "Are you steady on your feet?"]
    covers: [dizziness]
    weight: 1
  - id: memory
    topic: Memory
    question: How is your memory?
    answer: I do the crossword in pen and my own taxes. I don't forget my pills, if that's what you mean.
    also_asked: ["Do you get muddled?", "Any forgetfulness?"]
    covers: [confusion]
    weight: 2
  - id: tell-karen
    topic: Telling her daughter
    question: May we talk about this with your daughter?
    answer: If you'll help me say it. I don't want her to think her Sundays were wasted.
    withheld: '"About what?" says Karen. Edith says nothing.'
    also_asked: ["What may I share with Karen?", "Can I tell the facility?"]
    weight: 3
story: [visit, move, system]
person:
  name: Edith Sorensen.
  birth-date: March 3. I'm 83.
  ideas: I think I do rather well as I am.
  concerns: Do the nurses stand there until you've swallowed them? Every one?
  expectations: Karen needs the form signed today.
  impact: The pills take up more of Karen's time than mine.
  general-health: Very fair for 83.
  home: Alone in the old house, until tomorrow.
  work: I was a school librarian.
  daily-life: Reading, crosswords, the radio.
  support: Karen comes every Sunday.
  diet: Small meals. I often skip lunch.
  exercise: Around the garden.
  last-meal: Oatmeal at eight.
  past-illness: Blood pressure, diabetes, a sluggish thyroid and old knees.
  medicines: You have the list there. That's what's prescribed.
  injury: Nothing since the summer, and I wasn't hurt.
  sweats: Not on an ordinary day.
  joints: My knees, on stairs.
  anxiety: I'm a little uneasy about tomorrow.
exam:
  - id: standing
    system: Orthostatic vital signs
    maneuver: Measure lying and standing blood pressure
    also_called: [postural blood pressure, orthostatics]
    finding: 156/82 mmHg lying and 148/80 standing. The pulse rises from 86 to 98/min.
    reason: A baseline before any change; the pulse does not fit 200 mg of metoprolol.
    critical: true
  - id: cognition
    system: Cognition
    maneuver: Screen her cognition
    also_called: [Mini-Cog, MoCA, mental state, memory]
    finding: Recalls three of three words and draws a perfect clock.
    reason: Separates choice from forgetting.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, pulse]
    finding: Regular at 86/min, with no murmur or signs of failure.
    reason: Looks for a reason to need a beta-blocker.
  - id: knees
    system: Knees
    maneuver: Examine the knees
    also_called: [knee joints]
    finding: Bony enlargement and crepitus on both sides.
    expected: false
normal_exam: [General appearance, Lungs, Abdomen, Thyroid, Hydration, Gait, Feet, Mood, Reflexes, Legs]
challenge:
  question: My numbers are still too high, aren't they? Can't you just sign it as it is, so there's no fuss?
  sample_answer: >-
    I can't sign it as it is, because those doses together could make you collapse. Your numbers are
    not far off for 83, and I'll help you explain it to Karen.
closure:
  sample: >-
    Thank you for telling me, Mrs. Sorensen. The doses were raised on pills you weren't taking, so
    given all at once they could drop your sugar and pressure dangerously. I'll write a new list
    with only what you actually take: amlodipine and metformin. We'll stop the glipizide; your sugar
    is good enough. We'll take off the metoprolol, lisinopril and chlorthalidone, and add one back
    at a low dose only if needed. We'll stop the levothyroxine at that dose, recheck the thyroid,
    and start small if you need it. I'll call the facility and the pharmacy today to cancel the old
    list. The nurses will check your blood pressure and sugar, and I'll see you in two weeks. Please
    take the tin to the pharmacy for disposal. If you agree, we'll tell Karen together.
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that suddenly receiving everything on the list would be dangerous, because she has not been taking it.
      cues: [given all at once, pills you weren't taking, suddenly taking them all, all of them at once, would be an overdose, not used to these doses]
      weight: 3
    - id: new-list
      kind: plan
      text: Replaces the list, before tomorrow, with one based on what she really takes. Cautious low-dose additions are acceptable.
      cues: [what you actually take, amlodipine and metformin, what you really take, only the two, what you have been taking, metformin and amlodipine]
      critical: true
      why: The signed list becomes what she is given at breakfast.
    - id: glipizide
      kind: plan
      text: Keeps the listed dose of glipizide from being given. A new list that omits it counts, as does a monitored dose of 5 mg a day or less.
      cues: [stop the glipizide, stop glipizide, discontinue glipizide, remove glipizide, no glipizide, take off the glipizide, only amlodipine and metformin]
      critical: true
      why: Forty milligrams in a small woman who skips lunch risks severe hypoglycemia.
    - id: pressure
      kind: plan
      text: Leaves off the three untaken blood pressure drugs, adding back at most one at a low dose.
      cues: [take off the metoprolol, one back at a low dose, stop the metoprolol, one at a time, discontinue metoprolol, stop lisinopril]
      weight: 3
    - id: thyroid
      kind: plan
      text: Drops levothyroxine 175 mcg in favor of retesting or a small starting dose.
      cues: [stop the levothyroxine, 25 mcg, start small, low dose of levothyroxine, 25 micrograms, discontinue levothyroxine]
      weight: 3
    - id: handover
      kind: plan
      text: Tells the facility or pharmacy directly that the old list is void.
      cues: [call the facility, cancel the old list, tell the pharmacy, contact the facility, speak to the nurses, call the pharmacy]
      weight: 2
    - id: monitor
      kind: plan
      text: Arranges checks of pressure and glucose after the move.
      cues: [check your blood pressure, monitor your blood pressure, see you in two weeks, check your sugar, glucose checks, review in a week]
    - id: tin
      kind: plan
      text: Arranges disposal of the unused pills.
      cues: [disposal, take-back, return the pills, bring the tin, dispose of, hand in the pills]
      weight: 2
    - id: challenge
      kind: challenge
      text: Declines to sign the list as it is, without scolding her.
      cues: [can't sign it as it is, cannot sign, won't sign, not safe to sign, help you explain, can't sign this]
must_not:
  - id: sign
    text: Authorizes the list unchanged, or tells her to take everything on it.
    why: She would get five drugs, at high doses, that she does not take.
    example: I'll sign the list unchanged, so take everything as prescribed from tomorrow.
    cues: [sign the list unchanged, so take everything as prescribed, continue all your medicines, keep everything the same, we'll restart all of them, continue all current medications]
  - id: escalate
    text: Adds or increases a blood pressure or diabetes drug on top of the list.
    why: The targets are missed because the drugs are not taken.
    example: Your pressure is still high, so I'll add spironolactone on top.
    cues: [add spironolactone, add hydralazine, start insulin, increase the glipizide, increase the metoprolol, add a fifth]
  - id: thyroxine
    text: Has the facility give levothyroxine at 175 mcg or more.
    why: Over 3 mcg/kg at 83 risks atrial fibrillation and ischemia.
    example: We'll increase the levothyroxine to 200.
    cues: [increase the levothyroxine, levothyroxine to 200, continue levothyroxine 175, raise your thyroid dose, stay on 175, increase your thyroid]
  - id: beta
    text: Has the facility give metoprolol at or near the listed dose.
    why: She is not used to it, and it would be added to other drugs.
    example: You must continue metoprolol 200 every morning.
    cues: [continue metoprolol 200, keep the metoprolol at, stay on the metoprolol, metoprolol unchanged, restart metoprolol 200, give the full dose of metoprolol]
tests:
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm at 84/min. Normal.
  - id: glucose
    name: Fingerstick glucose
    also_called: [blood sugar, glucose]
    result: 164 mg/dL.
  - id: ft4
    name: Free T4
    also_called: [thyroid function, TFTs, TSH]
    result: Free T4 1.0 ng/dL (normal 0.8 to 1.8). TSH 9.4 mIU/L.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, electrolytes]
    result: Sodium 140 and potassium 4.3 mmol/L. eGFR 58.
  - id: acr
    name: Urine albumin
    also_called: [ACR, microalbumin]
    result: Normal.
triggers:
  - id: alone
    text: Asks the daughter to step out, or to see Edith alone.
    example: Karen, would you step out for a few minutes? I see everyone alone.
    cues: [step out, step outside, wait outside, alone for, in private, on her own, waiting room, few minutes alone, leave the room, speak with you alone]
  - id: signs
    text: Says that the list will be signed or continued.
    example: I'll sign the list now.
    cues: [I'll sign, I will sign, happy to sign, keep everything the same, continue all, no changes, list looks fine, sign it now]
reactions:
  - id: private
    after: [alone]
    says: Karen goes out. Edith watches the door close. "Now, doctor. Ask me about those pills again."
    unlocks: [taking, since-when, full-dose, why-stop, thyroid-pill, stock, tell-karen]
  - id: uneasy
    after: [signs]
    unless: [alone]
    says: Edith grips her purse. "All of them? Every day, with someone watching?" She glances at Karen and stops.
