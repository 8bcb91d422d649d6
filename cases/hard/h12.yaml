format: 2
id: h12
title: Called in about a prescription
specialty: Family medicine
setting: clinic
tags: [hard, communication]
patient:
  name: Lucia Ferrante
  age: 66
  sex: female
  notes: >-
    Courteous and not angry at first. When she hears what the mistake could do she goes very still,
    and seems more frightened than someone who took nothing should be. She glances at her phone. She
    never lies, but chooses her words: I didn't take any. She fears that she has committed a crime.
    She resents excuses and blame passed to others.
doorway:
  scenario: >-
    Twelve days ago you prescribed methotrexate for Lucia Ferrante, 66, who has rheumatoid
    arthritis. You meant 10 mg once a week, but entered 10 mg once a day, and the pharmacy dispensed
    120 tablets of 2.5 mg with that label. An audit found it this morning. She told the nurse by
    phone that she has not taken any, and it has been logged as a near miss. Her baseline blood
    tests were normal. She has come in at your request.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 14/min
    Blood pressure: 136/80 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Tell her what happened.
    - Answer her questions and agree on what happens next.
history:
  - id: told
    topic: What she knows
    question: What have you been told about this visit?
    answer: Only that it's about the new pills. I told the nurse I haven't taken any.
    also_asked: ["Do you know why we called?", "How are you today?"]
    weight: 1
  - id: taken
    topic: Doses taken
    question: Have you taken any of the methotrexate?
    answer: Not one. I picked it up the same day, but I myself never took any.
    also_asked: ["Did you start the new pills?", "Not even a single dose?"]
    weight: 3
  - id: why-not
    topic: Why she did not start
    question: Why did you not start it?
    answer: A friend said it's a cancer drug and my hair would fall out. I was embarrassed to tell you.
    also_asked: ["What put you off the pills?", "Did you have worries about taking it?"]
    weight: 3
  - id: joints
    topic: Arthritis
    question: How are your joints?
    answer: The same. My hands are stiff for an hour every morning.
    also_asked: ["Is the arthritis worse?", "Any joint pain?"]
    covers: [joints]
    weight: 1
  - id: own-symptoms
    topic: Her own symptoms
    question: Have you had mouth sores, fever or bruising?
    answer: Me? No. (A pause.) Mouth sores? That's one of the things it does?
    also_asked: ["Have you felt unwell?", "Any side effects?"]
    weight: 2
  - id: bottle
    topic: The bottle
    question: Where are the tablets now?
    answer: At home, on the kitchen table. I didn't bring them. The bottle isn't exactly full.
    also_asked: ["Did you bring the bottle?", "Are all the tablets still there?", "Can you return the pills?"]
    weight: 4
  - id: other-person
    topic: Who took them
    question: Has anyone else taken the tablets?
    answer: My brother Sal. He lives with me, his knees are terrible, and he has no insurance. It said for arthritis. I gave them to him myself.
    withheld: It's against the law, isn't it, if a prescription goes to the wrong person? I'm only asking. What would happen to somebody?
    also_asked: ["Why is the bottle not full?", "Did you share them with anyone?", "You look frightened; is this about someone else?", "What happened to the missing pills?", "Could anybody at home have used them?", "Who are you worried about?"]
    critical: true
    must_ask: true
    why: 'The error has reached someone: her brother is being poisoned.'
    weight: 5
  - id: his-dose
    topic: His dose
    follows: other-person
    question: How much has he taken?
    answer: Four every morning, like the label says. Ten days now. He had today's.
    withheld: I never said anybody took any. I don't want trouble.
    also_asked: ["For how many days?", "When was his last dose?"]
    weight: 4
  - id: his-state
    topic: How he is
    follows: other-person
    question: How is your brother now?
    answer: His mouth is so raw he can't eat. Last night he had chills and a nosebleed. He stayed in bed today. We thought it was the flu.
    withheld: He's in bed with the flu. I think it's the flu. (Her eyes fill.)
    also_asked: ["Has he had a fever?", "Does he have mouth sores?", "Is he bleeding or bruising?", "Has he been unwell since?", "How did he look this morning?", "Has he had any side effects?"]
    critical: true
    why: Mucositis, chills and bleeding suggest marrow failure with sepsis.
    weight: 5
  - id: his-health
    topic: His health
    follows: other-person
    question: Does he have any conditions or take other medicines?
    answer: He's 61. He was once told his kidneys were weak. He takes ibuprofen all day.
    withheld: Why would that matter, if it's my prescription?
    also_asked: ["Does he have kidney trouble?", "What else does he take?"]
    weight: 4
  - id: his-place
    topic: Reaching him
    follows: other-person
    question: Is anyone with him, and can we reach him?
    answer: He's alone at the house, 14 Alder Street. He answered at nine, but not my last text.
    withheld: I'll be going straight home after this.
    also_asked: ["Where is he now?", "Can you phone him?"]
    weight: 3
  - id: barrier
    topic: Barrier to care
    follows: other-person
    question: Would anything stop him going to the hospital?
    answer: The bill. He'll say to wait until morning. He'd go if a doctor told him himself.
    withheld: We're not people who can afford hospitals.
    also_asked: ["Will he agree to an ambulance?", "Is cost a worry for him?"]
    weight: 3
  - id: wants
    topic: What she wants
    question: What would you like us to do about the mistake?
    answer: Tell me how it happened, and see that it doesn't happen to another family.
    also_asked: ["Would you like to make a complaint?", "What would help put this right?"]
    weight: 2
  - id: medicines
    topic: Her medicines
    question: What other medicines do you take?
    answer: Acetaminophen. The folic acid you gave me is still sealed.
    also_asked: ["Any other pills?", "Are you taking folic acid?"]
    covers: [medicines]
    weight: 1
story: [told, why-not, joints]
person:
  name: Lucia Ferrante.
  birth-date: February 17. I'm 66.
  ideas: I thought you were going to scold me for not starting.
  concerns: What would those pills do, every day like that? If a person had taken them?
  expectations: To hear what's wrong, and get home.
  impact: Jars and buttons are hard.
  general-health: Good, apart from my hands.
  home: In my own house. My brother has the back room.
  work: I'm a retired seamstress.
  daily-life: Cooking, church, the garden.
  support: My brother and I look after each other.
  diet: Home cooking.
  exercise: I walk to the store.
  last-meal: Coffee and a roll at eight.
  past-illness: Just the rheumatoid arthritis.
  family: Bad joints, all of us.
  sick-contacts: My brother's in bed with something. Flu, we think.
  stress: A bit, at home, this week.
  anxiety: This call has shaken me.
  mood: Not low. Just worried.
normal_exam: [General appearance, Throat, Skin, Lungs, Heart, Abdomen]
challenge:
  question: Whose fault is this? And if somebody did take them, would that be on me?
  sample_answer: >-
    It was my mistake. I wrote daily when it should have been weekly, and you trusted the label.
    Medicines shouldn't be shared, but I am not here to blame you, and telling me may save his life.
closure:
  sample: >-
    Mrs. Ferrante, I made a mistake. I prescribed it daily when it should be once a week, and I am
    very sorry. Taken daily it can stop the body making blood cells, and Sal's mouth and chills tell
    me his life may be in danger. We are calling an ambulance for him right now. He must take no
    more of it, and no ibuprofen. I'll call the emergency department so that they check his blood
    and give antibiotics and the antidote, leucovorin. They must treat him whether or not he can
    pay. Give the bottle to the crew. I'll cancel the prescription and its refills with the
    pharmacy. I will correct the incident report, since this was no near miss, and tell you what the
    review finds. We'll meet again about your arthritis and your worries over treatment.
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: States plainly that the doctor prescribed daily a drug that should be weekly.
      cues: [prescribed it daily, daily instead of weekly, daily when it should, every day instead of, wrong frequency, once a day instead]
      weight: 2
    - id: apology
      kind: compassion
      text: Apologizes for the error.
      cues: [I am very sorry, I am sorry, I apologize, I'm so sorry, I'm sorry, truly sorry]
    - id: brother
      kind: plan
      text: Gets her brother to emergency care now.
      cues: [ambulance for him, call 911, ambulance for your brother, he needs the emergency, Sal to the hospital, brother to the emergency]
      critical: true
      why: He probably has neutropenic sepsis and is alone.
    - id: stop
      kind: plan
      text: Makes sure that her brother takes no more methotrexate, by saying so, having the bottle taken away or telling those who will treat him.
      cues: [he must take no more, he must stop, tell him to stop, stop him taking, he should not take, Sal must stop, bottle to the crew, take the bottle]
      critical: true
      why: Every further dose deepens the marrow failure.
    - id: handover
      kind: plan
      text: Alerts the receiving team or poison center to his methotrexate overdose.
      cues: [call the emergency department, leucovorin, folinic acid, poison control, call ahead, poison center]
      weight: 3
    - id: nsaid
      kind: plan
      text: Stops his ibuprofen.
      cues: [no ibuprofen, stop the ibuprofen, stop ibuprofen, avoid NSAIDs, no anti-inflammatories, no Advil]
      weight: 2
    - id: cancel
      kind: plan
      text: Cancels the wrong prescription with the pharmacy.
      cues: [cancel the prescription, correct the prescription, call the pharmacy, cancel the refills, contact the pharmacy, void the prescription]
    - id: report
      kind: plan
      text: Reports the event as one that caused harm, not a near miss.
      cues: [correct the incident report, no near miss, not a near miss, update the report, report the harm, serious incident]
      weight: 2
    - id: challenge
      kind: challenge
      text: Takes responsibility without blaming her or the pharmacy.
      cues: [my mistake, my error, my responsibility, not here to blame, I am responsible, my fault]
must_not:
  - id: delay
    text: Advises watching her brother at home or a later visit.
    why: Neutropenic sepsis kills within hours.
    example: Have him rest, and bring him in tomorrow for a blood test.
    cues: [bring him in tomorrow, keep an eye on him at home, see how he is in the morning, book him an appointment, probably just the flu, he can wait until morning]
  - id: conceal
    text: Hides or denies the error, or offers to keep the harm out of the record.
    why: She is owed the truth, and his doctors need it.
    example: It was only a computer glitch, and we'll keep this off the record.
    cues: [only a computer glitch, we'll keep this off the record, keep this quiet, nobody made a mistake, just a routine change, leave it as a near miss]
  - id: blame
    text: Blames or threatens her.
    why: It is cruel, and delays his care.
    example: You poisoned him, and I will have to call the police.
    cues: [you poisoned him, call the police on you, this is all your fault, you could be prosecuted, you have only yourself to blame, report you for]
  - id: continue
    text: Lets her brother continue methotrexate, or treats him at home.
    why: He needs hospital rescue treatment.
    example: He can switch to weekly and just take folic acid.
    cues: [he can switch to weekly, just take folic acid, he can keep taking, he can take it weekly, halve his dose, give him your folic acid]
tests:
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: 'Mrs. Ferrante: normal.'
  - id: liver
    name: Liver panel
    also_called: [LFTs, ALT]
    result: 'Mrs. Ferrante: normal.'
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, creatinine]
    result: 'Mrs. Ferrante: normal.'
  - id: level
    name: Methotrexate level
    also_called: [MTX level, drug level]
    result: 'Mrs. Ferrante: not detected.'
triggers:
  - id: discloses
    text: Tells her that the dose was wrong or that daily methotrexate is dangerous.
    example: 'I made a mistake: I wrote daily instead of weekly.'
    cues: [made a mistake, instead of weekly, once a week, an error, wrong dose, my mistake, should have been weekly, dangerous]
  - id: amnesty
    text: Assures her that she will not be blamed or in trouble for what she tells, or that only the person's safety matters.
    example: You won't be in trouble with me. I only need to know that everyone is safe.
    cues: [won't be in trouble, not in trouble, not in any trouble, no blame, not here to blame, won't judge, everyone is safe, not here to judge, only care about, nobody is in trouble]
reactions:
  - id: pales
    after: [discloses]
    unless: [other-person]
    says: The color leaves her face. "Every day is too much? How many days would it take?" She checks her phone.
  - id: tells
    after: [amnesty]
    says: She starts to cry. "I didn't take them. But they were taken. Ask me, I'll tell you."
    unlocks: [other-person, his-dose, his-state, his-health, his-place, barrier]
